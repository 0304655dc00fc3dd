package serve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/host"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/metrics"
	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/channel"
	"github.com/ow3-project/ow3/pkg/sim"
)

func defaultStateDir() string {
	if dir, err := os.UserConfigDir(); err == nil {
		return filepath.Join(dir, "ow3", "server")
	}
	return ""
}

func defaultName() string {
	name, _ := os.Hostname()
	return cmp.Or(name, "ow3")
}

func (o *options) serve(cmd *cobra.Command) error {
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	config, err := o.openGame()
	if err != nil {
		return err
	}
	defer config.Files.Close()
	key, err := o.serverKey(log)
	if err != nil {
		return err
	}
	socket, err := listenUDP(o.listen)
	if err != nil {
		return err
	}
	listener := channel.Listen(socket, channel.ListenConfig{Version: netproto.Version, Key: key, Password: o.password})
	farewell := ""
	defer func() { listener.Close(channel.ReasonShutdown, farewell) }()

	config.Listener, config.Log, config.Metrics, config.StateDir, config.Resume = listener, log, metrics.New(), o.stateDir, o.load
	config.Settings = o.settings
	config.Settings.Password, config.Settings.OneMatch = o.password != "", o.child
	h, err := host.New(config)
	if err != nil {
		return err
	}
	if o.metrics != "off" {
		stop, err := serveHTTP(o.metrics, config.Metrics.Handler(h.Healthy, h.Healthy), log)
		if err != nil {
			return err
		}
		defer stop()
	}
	log.Info("listening", "address", socket.LocalAddr().String(), "map", config.Map.Name(), "key", listener.PublicKey().String())

	ctx, cancel := context.WithCancel(cmd.Context())
	defer cancel()
	if o.child {
		fmt.Fprintln(cmd.OutOrStdout(), "listening", socket.LocalAddr())
		go func() {
			_, _ = io.Copy(io.Discard, cmd.InOrStdin()) // an error ends it just the same
			cancel()
		}()
	}
	if err = h.Run(ctx); err != nil {
		farewell = err.Error()
	}
	return err
}

func (o *options) openGame() (config host.Config, err error) {
	if o.script != "" {
		config.Script = sim.Script{Name: filepath.Base(o.script)}
		if config.Script.Source, err = os.ReadFile(o.script); err != nil {
			return config, fmt.Errorf("--script: %w", err)
		}
	}
	for _, dir := range o.settings.MapDirs {
		if _, err := os.ReadDir(dir); err != nil {
			return config, fmt.Errorf("--maps: %w", err)
		}
	}
	if config.Files, err = assets.Open(assets.Options{Data: o.Data, Res: o.Res()}); err != nil {
		return config, err
	}
	if config.Map, err = config.Files.OpenMap(o.mapName); err != nil {
		config.Files.Close()
	}
	return config, err
}

// serverKey keeps the key in the state folder. If the default folder cannot be written, the server runs without one.
func (o *options) serverKey(log *slog.Logger) (channel.Key, error) {
	if o.stateDir == "" {
		return channel.NewKey(), nil
	}
	key, err := channel.LoadKey(filepath.Join(o.stateDir, "server.key"))
	if err != nil && !o.stateGiven && errors.As(err, new(*os.PathError)) {
		log.Warn("nothing will be kept, not even the key that clients pin; choose a folder with --state-dir", "error", err)
		o.stateDir = ""
		return channel.NewKey(), nil
	}
	return key, err
}

func listenUDP(address string) (*net.UDPConn, error) {
	addr, err := net.ResolveUDPAddr("udp", address)
	if err != nil {
		return nil, fmt.Errorf("--listen %s: %w; give HOST:PORT or :PORT", address, err)
	}
	socket, err := net.ListenUDP("udp", addr)
	if err != nil {
		return nil, fmt.Errorf("%w; stop the other server, or choose another --listen", err)
	}
	// The system caps these, and its defaults serve too, with more loss in bursts.
	_, _ = socket.SetReadBuffer(2<<20), socket.SetWriteBuffer(2<<20)
	return socket, nil
}

func serveHTTP(address string, handler http.Handler, log *slog.Logger) (stop func(), err error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another --metrics address, or 'off'", err)
	}
	server := &http.Server{Handler: handler, ReadHeaderTimeout: 10 * time.Second}
	done := make(chan struct{})
	go func() {
		defer close(done)
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("metrics have stopped", "error", err)
		}
	}()
	log.Info("serving metrics", "address", listener.Addr().String())
	return func() {
		server.Close()
		<-done
	}, nil
}
