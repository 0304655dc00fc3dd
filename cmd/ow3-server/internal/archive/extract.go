package archive

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/printable"
)

// Extract copies the named files into dir, and nowhere else whatever their
// names or the links in dir. It reports each that fails, and carries on.
func Extract(cmd *cobra.Command, files fs.ReadFileFS, names []string, dir string, force bool) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	failed := 0
	for _, name := range names {
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		if err := extractOne(root, files, name, force); err != nil {
			if withPath, ok := errors.AsType[*fs.PathError](err); ok {
				err = withPath.Err
			}
			cmd.PrintErrf("skipped %s: %s\n", printable.Text(name), printable.Text(err.Error()))
			failed++
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d files were not written to %s", failed, len(names), dir)
	}
	return nil
}

func extractOne(root *os.Root, files fs.ReadFileFS, name string, force bool) error {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if !filepath.IsLocal(path) {
		return errors.New("its name leads outside the folder")
	}
	if _, err := root.Lstat(path); err == nil && !force {
		return errors.New("the file exists; add --force to replace it")
	}
	data, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	if err := root.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return root.WriteFile(path, data, 0o666)
}
