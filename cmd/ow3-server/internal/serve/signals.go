package serve

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/config"
	"github.com/ow3-project/ow3/cmd/ow3-server/internal/host"
)

// watchSignals stops the daemon when the command's context ends, as a restart if SIGTERM ended it.
func (d *daemon) watchSignals(ctx context.Context, stop context.CancelCauseFunc) (hangups <-chan os.Signal) {
	terms, hups := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(terms, syscall.SIGTERM)
	signal.Notify(hups, syscall.SIGHUP)
	d.atExit(func() { signal.Stop(hups) })
	d.helpers.Go(func() {
		select {
		case <-d.cmd.Context().Done():
		case <-ctx.Done():
		}
		signal.Stop(terms) // which waits for a signal that is being delivered
		if len(terms) > 0 && !d.settings.Child && !d.settings.Agones {
			stop(host.ErrRestarting)
		}
		stop(nil)
	})
	return hups
}

func (d *daemon) reloadOn(ctx context.Context, hangups <-chan os.Signal) {
	for {
		select {
		case <-hangups:
			_, _ = d.reload() // it logs both
		case <-ctx.Done():
			return
		}
	}
}

// reload applies all the settings that can change, or none.
func (d *daemon) reload() (needRestart []string, err error) {
	d.reloading.Lock()
	defer d.reloading.Unlock()
	c, err := config.Load(d.cmd.Flags())
	if err == nil {
		err = d.checkMaps(c)
	}
	if err == nil {
		err = d.host.Configure(c.Host)
	}
	if err != nil {
		d.config.Metrics.ConfigGood.Set(0)
		d.config.Log.Error("the settings stay as they were", "error", err)
		return nil, err
	}
	d.config.Listener.SetPassword(c.Password)
	d.config.Metrics.ConfigGood.Set(1)
	d.config.Log.Info("settings reloaded")
	_ = d.level.UnmarshalText([]byte(c.LogLevel)) // it is one of slog's
	if needRestart = c.NeedRestart(d.settings); len(needRestart) > 0 {
		d.config.Log.Warn("some settings change only at a restart", "settings", needRestart)
	}
	return needRestart, nil
}
