//go:build unix

package check

import (
	"syscall"
	"time"
)

// cpuTime is what the process has used so far, on all its threads.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on bad arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
