package serve

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/admin"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/bans"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/config"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/host"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/metrics"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
)

// daemon is one run of the command.
type daemon struct {
	cmd      *cobra.Command
	settings *config.Config // as at the start
	level    slog.LevelVar
	config   host.Config
	host     *host.Host
	bans     *bans.List

	reloading sync.Mutex
	helpers   sync.WaitGroup
	closers   []func()
}

func (d *daemon) atExit(f func()) { d.closers = append(d.closers, f) }

func (d *daemon) close() {
	for _, f := range slices.Backward(d.closers) {
		f()
	}
}

func (d *daemon) openLog() {
	_ = d.level.UnmarshalText([]byte(d.settings.LogLevel)) // it is one of slog's
	options := &slog.HandlerOptions{Level: &d.level}
	var handler slog.Handler = slog.NewTextHandler(d.cmd.ErrOrStderr(), options)
	if d.settings.LogFormat == "json" {
		handler = slog.NewJSONHandler(d.cmd.ErrOrStderr(), options)
	}
	d.config.Log = slog.New(handler)
}

func (d *daemon) serve() error {
	started, c := time.Now(), d.settings
	d.openLog()
	log := d.config.Log
	ctx, stop := context.WithCancelCause(context.WithoutCancel(d.cmd.Context()))
	defer d.helpers.Wait()
	defer stop(nil)
	hangups := d.watchSignals(ctx, stop)

	if err := d.openGame(); err != nil {
		return err
	}
	socket, err := listenUDP(c.Listen)
	if err != nil {
		return err
	}
	d.atExit(func() { socket.Close() })
	web, err := listenHTTP(c.Metrics)
	if err != nil {
		return err
	} else if web != nil {
		d.atExit(func() { web.Close() })
	}
	key, err := d.openState()
	if err != nil {
		return err
	}
	listener := channel.Listen(socket, channel.ListenConfig{Version: netproto.Version, Key: key, Password: c.Password})
	reason, farewell := channel.ReasonShutdown, ""
	defer func() { listener.Close(reason, farewell) }()

	d.config.Listener, d.config.Metrics, d.config.Settings, d.config.Resume = listener, metrics.New(), c.Host, c.Load
	d.config.Metrics.ConfigGood.Set(1)
	if d.host, err = host.New(d.config); err != nil {
		return err
	}
	if web != nil {
		routes := d.config.Metrics.Handler(d.host.Healthy, d.host.Ready)
		if c.Pprof {
			addProfiles(routes)
		}
		d.atExit(serveHTTP(web, routes, log))
	}
	if d.config.Recovers {
		server := &admin.Server{Host: d.host, Bans: d.bans, Reload: d.reload, Log: log, Started: started}
		if stop, err := server.Listen(c.StateDir); err != nil {
			log.Error("there is no admin socket, and the server goes on", "error", err)
		} else {
			d.atExit(stop)
		}
	}
	log.Info("listening", "address", socket.LocalAddr().String(), "map", d.config.Map.Name(), "key", listener.PublicKey().String())
	if c.Child {
		fmt.Fprintln(d.cmd.OutOrStdout(), "listening", socket.LocalAddr())
		go func() {
			_, _ = io.Copy(io.Discard, d.cmd.InOrStdin()) // an error ends it just the same
			stop(nil)
		}()
	}
	d.helpers.Go(debug.FreeOSMemory) // an idle daemon would otherwise keep what opening the map used
	d.helpers.Go(func() { d.reloadOn(ctx, hangups) })
	d.helpers.Go(func() { d.notifySystemd(ctx) })
	if c.Agones {
		d.helpers.Go(func() { d.followAgones(ctx, stop) })
	}

	if err = d.host.Run(ctx); err != nil {
		farewell = err.Error()
		return err
	}
	if errors.Is(context.Cause(ctx), host.ErrRestarting) {
		reason = channel.ReasonRestarting
	}
	log.Info("stopped")
	return nil
}
