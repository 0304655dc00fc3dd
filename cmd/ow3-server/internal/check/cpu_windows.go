package check

import (
	"syscall"
	"time"
)

// cpuTime is what the process has used so far, on all its threads.
func cpuTime() time.Duration {
	var created, exited, kernel, user syscall.Filetime
	self, _ := syscall.GetCurrentProcess() // a constant
	_ = syscall.GetProcessTimes(self, &created, &exited, &kernel, &user)
	span := func(t syscall.Filetime) time.Duration {
		return 100 * time.Duration(uint64(t.HighDateTime)<<32|uint64(t.LowDateTime))
	}
	return span(kernel) + span(user)
}
