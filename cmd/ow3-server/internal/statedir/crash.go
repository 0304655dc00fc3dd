package statedir

import (
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"
)

const keepReports = 20

// WriteReport files a crash report, and returns its path.
func WriteReport(dir string, report []byte) (string, error) {
	folder := filepath.Join(dir, "crashes")
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return "", err
	}
	path := filepath.Join(folder, time.Now().Format("2006-01-02-150405.000")+".txt")
	return path, errors.Join(os.WriteFile(path, report, 0o640), Prune(folder, "*.txt", keepReports, 0))
}

// CatchFatalErrors has the runtime copy its last words to the folder. If the process before left any, it files them
// and returns the report's path.
func CatchFatalErrors(dir string) (report string, err error) {
	path := filepath.Join(dir, ".last-words")
	if words, _ := os.ReadFile(path); len(words) > 0 {
		report, err = WriteReport(dir, words)
	}
	file, createErr := os.Create(path)
	if createErr != nil {
		return report, createErr
	}
	defer file.Close()
	return report, errors.Join(err, debug.SetCrashOutput(file, debug.CrashOptions{}))
}
