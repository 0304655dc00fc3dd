// Package corpus gives tests the real files in ../shared/corpus, which lie
// beside the checkout and are not part of the project.
package corpus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns where the named corpus file or folder is. With no corpus it
// skips the test, or fails it if OW3_REQUIRE_CORPUS is set.
func Path(t testing.TB, name string) string {
	t.Helper()
	root, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; root != filepath.Dir(root); root = filepath.Dir(root) {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
	}
	dir := filepath.Join(root, "..", "shared", "corpus")
	if _, err := os.Stat(dir); err != nil {
		if os.Getenv("OW3_REQUIRE_CORPUS") != "" {
			t.Fatalf("the corpus is required: %v", err)
		}
		t.Skipf("no corpus at %s", dir)
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

// Read returns the bytes of the named corpus file.
func Read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Table returns the rows of a tab-separated corpus file, keyed by its header.
func Table(t testing.TB, name string) []map[string]string {
	t.Helper()
	lines := strings.Split(strings.TrimRight(string(Read(t, name)), "\n"), "\n")
	header := strings.Split(lines[0], "\t")
	rows := make([]map[string]string, len(lines)-1)
	for i, line := range lines[1:] {
		rows[i] = map[string]string{}
		for j, cell := range strings.SplitN(line, "\t", len(header)) {
			rows[i][header[j]] = cell
		}
	}
	return rows
}
