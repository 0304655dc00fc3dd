// Nativegen writes the adapters of the script natives and their coverage table.
// It reads every package under pkg/sim; docs/scripting.md describes the marks.
// Run it with:
//
//	go generate ./pkg/sim/internal/script/nativegen
package main

//go:generate go run .

import (
	"fmt"
	"os"
	"path/filepath"
)

// root is the repository, from this folder.
const root = "../../../../.."

const (
	adapterFile  = "natives_gen.go"
	coverageFile = "docs/natives.md"
)

func main() {
	if err := write(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func write() error {
	files, err := generate(os.DirFS(root))
	if err != nil {
		return err
	}
	for name, content := range files {
		if name = filepath.Join(root, name); content == nil {
			err = os.Remove(name)
		} else {
			err = os.WriteFile(name, content, 0o644)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
