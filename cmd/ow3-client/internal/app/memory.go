package app

import (
	"os"
	"runtime/debug"

	"github.com/ow3-project/ow3/cmd/ow3-client/internal/window"
)

// keepHeapSmall collects garbage early, unless the user has set GOGC. Frames
// allocate next to nothing, so the extra collections fall in loading.
func keepHeapSmall() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(40)
	}
}

// releaseScratch hands back to the system what loading used, once a session's
// screen or world has settled.
func (a *app) releaseScratch() {
	if a.trimmed || !a.ui.Settled() {
		return
	}
	a.trimmed = true
	a.stopping.Go(func() {
		debug.FreeOSMemory()
		window.TrimHeap()
	})
}
