package viewer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets/mdx"
)

// besideModel is a search path that starts in a model's own folder. Downloads
// keep a texture there under its path, or under its name alone.
type besideModel struct {
	folder string
	rest   fs.FS
}

func (f besideModel) Open(name string) (fs.File, error) {
	for _, relative := range []string{name, path.Base(name)} {
		if file, ok := findFolded(f.folder, relative); ok {
			return os.Open(file)
		}
	}
	return f.rest.Open(name)
}

// findFolded follows a path from a folder, ignoring case.
func findFolded(found, relative string) (string, bool) {
	for part := range strings.SplitSeq(relative, "/") {
		entries, _ := os.ReadDir(found)
		i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), part) })
		if i < 0 {
			return "", false
		}
		found = filepath.Join(found, entries[i].Name())
	}
	return found, true
}

// locate finds a model on disk or else in the search path, and checks that it can be read.
func locate(name string, search fs.FS) (files fs.FS, inFiles string, err error) {
	files, inFiles = search, strings.ReplaceAll(name, `\`, "/")
	if _, err := os.Stat(name); err == nil {
		if !strings.EqualFold(filepath.Ext(name), ".mdx") {
			return nil, "", fmt.Errorf("%s: only .mdx files can be viewed", name)
		}
		files, inFiles = besideModel{filepath.Dir(name), search}, filepath.Base(name)
	} else if ext := strings.ToLower(path.Ext(name)); ext == ".mdl" || ext == "" {
		inFiles = inFiles[:len(inFiles)-len(ext)] + ".mdx"
	}
	data, err := fs.ReadFile(files, inFiles)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		return nil, "", fmt.Errorf("%s: no such model on disk or in the search path; --data and --res add to that", name)
	}
	if err == nil {
		_, err = mdx.Decode(data)
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", name, err)
	}
	return files, inFiles, nil
}
