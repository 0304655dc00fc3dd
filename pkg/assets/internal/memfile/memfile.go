// Package memfile presents bytes as an fs.File.
package memfile

import (
	"bytes"
	"io/fs"
	"strings"
	"time"
)

// Open reads a file through fsys.ReadFile, for an Open method to return.
func Open(fsys fs.ReadFileFS, name string) (fs.File, error) {
	data, err := fsys.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return &file{bytes.NewReader(data), name[strings.LastIndexAny(name, `/\`)+1:]}, nil
}

// file is its own fs.FileInfo; the reader supplies Size.
type file struct {
	*bytes.Reader
	name string
}

func (f *file) Stat() (fs.FileInfo, error) { return f, nil }
func (f *file) Close() error               { return nil }
func (f *file) Name() string               { return f.name }
func (f *file) Mode() fs.FileMode          { return 0o444 }
func (f *file) ModTime() time.Time         { return time.Time{} }
func (f *file) IsDir() bool                { return false }
func (f *file) Sys() any                   { return nil }
