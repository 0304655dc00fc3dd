package app

import (
	"os"
	"runtime/debug"
)

// keepHeapSmall collects garbage early, unless the user has set GOGC. Frames
// allocate next to nothing, so the extra collections fall in loading.
func keepHeapSmall() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(40)
	}
}
