package serve

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"os"
	"time"

	systemd "github.com/coreos/go-systemd/v22/daemon"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/agones"
)

// notifySystemd does nothing outside a Type=notify unit. Each word for the watchdog waits its turn on the tick loop,
// so a loop that hangs starves it.
func (d *daemon) notifySystemd(ctx context.Context) {
	notify := func(state string) {
		if _, err := systemd.SdNotify(false, state); err != nil {
			d.config.Log.Warn("systemd cannot be told", "state", state, "error", err)
		}
	}
	if d.settings.Child || d.host.Ping() != nil {
		return
	}
	notify(systemd.SdNotifyReady)
	defer notify(systemd.SdNotifyStopping)
	limit, err := systemd.SdWatchdogEnabled(false)
	if err != nil {
		d.config.Log.Warn("the watchdog will not be fed", "error", err)
	}
	feed := time.Tick(limit / 3) // never, with no watchdog
	for {
		select {
		case <-ctx.Done():
			return
		case <-feed:
			if d.host.Ping() == nil {
				notify(systemd.SdNotifyWatchdog)
			}
		}
	}
}

func (d *daemon) followAgones(ctx context.Context, stop context.CancelCauseFunc) {
	sidecar := agones.Sidecar{
		URL:  "http://" + net.JoinHostPort("127.0.0.1", cmp.Or(os.Getenv("AGONES_SDK_HTTP_PORT"), "9358")),
		HTTP: http.DefaultClient, Log: d.config.Log,
	}
	done := sidecar.Run(ctx, func() (agones.Activity, error) {
		status, err := d.host.Status()
		return agones.Activity{Clients: len(status.Members), Done: status.Ended > 0}, err
	})
	if err := sidecar.Shutdown(context.WithoutCancel(ctx)); err != nil {
		d.config.Log.Warn("Agones was not told of the shutdown", "error", err)
	}
	if done {
		stop(nil)
	}
}
