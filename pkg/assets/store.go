package assets

import (
	"bytes"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets/internal/freepack"
	"github.com/ow3-project/ow3/pkg/assets/mpq"
)

// A store is one place that holds files. It takes names in any case and slash direction.
type store interface {
	ReadFile(name string) ([]byte, error)
	has(name string) bool
	names() []string
}

type archive struct{ *mpq.Reader }

func archiveOf(data []byte) (archive, error) {
	r, err := mpq.NewReader(bytes.NewReader(data), int64(len(data)))
	return archive{r}, err
}

func (a archive) names() []string { return a.Names() }

func (a archive) has(name string) bool {
	_, ok := a.Size(name)
	return ok
}

type freePack struct{}

func (freePack) ReadFile(name string) ([]byte, error) {
	if data, ok := freepack.Open(canonical(name)); ok {
		return bytes.Clone(data), nil // the pack may keep its copy, and fs.ReadFile's caller owns the result
	}
	return nil, notFound(name)
}

func (freePack) names() []string { return freepack.Names() }

func (freePack) has(name string) bool {
	_, ok := freepack.Open(canonical(name))
	return ok
}

// subtree shows one folder of a store as its root. The prefix is canonical and ends with a slash.
type subtree struct {
	parent store
	prefix string
}

func (s subtree) ReadFile(name string) ([]byte, error) { return s.parent.ReadFile(s.prefix + name) }
func (s subtree) has(name string) bool                 { return s.parent.has(s.prefix + name) }

func (s subtree) names() (names []string) {
	for _, name := range s.parent.names() {
		if rest, ok := strings.CutPrefix(canonical(name), s.prefix); ok {
			names = append(names, rest)
		}
	}
	return names
}
