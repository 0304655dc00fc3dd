// Package statedir looks after the state folder as a whole: who has it, and how much it keeps.
package statedir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ErrInUse is the error of a folder that another daemon has locked.
var ErrInUse = errors.New("another ow3-server is using it; stop that one, or choose another --state-dir")

// Lock claims a folder until the file is closed or the process ends, however it ends.
func Lock(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	file, err := lock(dir)
	if err != nil {
		return nil, fmt.Errorf("the state folder %s: %w", dir, err)
	}
	return file, nil
}

// Prune deletes the oldest of a folder's files that match a pattern, until they are within both limits. The newest
// always stays. A size of zero is no limit.
func Prune(dir, pattern string, count int, size int64) error {
	files, err := newestFirst(dir, pattern)
	var total int64
	for i, file := range files {
		if total += file.Size(); i > 0 && (i >= count || size > 0 && total > size) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, file.Name())))
		}
	}
	return err
}

func newestFirst(dir, pattern string) (files []fs.FileInfo, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if matches, _ := filepath.Match(pattern, entry.Name()); matches && entry.Type().IsRegular() {
			if info, err := entry.Info(); err == nil {
				files = append(files, info)
			}
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int {
		if order := b.ModTime().Compare(a.ModTime()); order != 0 {
			return order
		}
		return strings.Compare(b.Name(), a.Name())
	})
	return files, err
}

// AppendLine adds a line to a file in one write, and syncs it.
func AppendLine(path string, line []byte) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	last := []byte{'\n'}
	if info, err := file.Stat(); err == nil && info.Size() > 0 {
		_, _ = file.ReadAt(last, info.Size()-1) // if it cannot be read, the write will say so
	}
	if last[0] != '\n' { // a full disk cut the line before
		line = append([]byte{'\n'}, line...)
	}
	_, err = file.Write(append(line, '\n'))
	return errors.Join(err, file.Sync(), file.Close())
}
