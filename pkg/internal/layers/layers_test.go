// Package layers_test enforces the import rules of docs/architecture.md.
package layers_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/ow3-project/ow3/"

// source is one file that is not a test.
type source struct {
	name, pkg string
	imports   []string // our own packages without the module's prefix
	syntax    *ast.File
}

func sources(t *testing.T) []source {
	root := os.DirFS("../../..")
	var all []source
	for _, top := range []string{"cmd", "pkg"} {
		err := fs.WalkDir(root, top, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
				return err
			}
			text, err := fs.ReadFile(root, name)
			if err != nil {
				return err
			}
			s := source{name: name, pkg: path.Dir(name)}
			if s.syntax, err = parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution); err != nil {
				return err
			}
			for _, spec := range s.syntax.Imports {
				imported, _ := strconv.Unquote(spec.Path.Value)
				s.imports = append(s.imports, strings.TrimPrefix(imported, module))
			}
			all = append(all, s)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return all
}

func under(pkg string, trees ...string) bool {
	return slices.ContainsFunc(trees, func(tree string) bool { return pkg == tree || strings.HasPrefix(pkg, tree+"/") })
}

// reach maps all that a package imports, however indirectly, to an importer.
func reach(all []source, from string) map[string]string {
	importer := map[string]string{from: ""}
	for todo := []string{from}; len(todo) > 0; todo = todo[1:] {
		for _, s := range all {
			for _, imported := range s.imports {
				if _, seen := importer[imported]; s.pkg == todo[0] && !seen {
					importer[imported] = s.name
					todo = append(todo, imported)
				}
			}
		}
	}
	return importer
}

func TestProgramsKeepToTheirSide(t *testing.T) {
	all := sources(t)
	for program, forbidden := range map[string][]string{
		"cmd/ow3-client": {"pkg/sim", "testing"},
		"cmd/ow3-server": {"pkg/render", "pkg/ui", "C", "github.com/go-gl/gl", "github.com/go-gl/glfw", "testing"},
	} {
		reached := reach(all, program)
		if len(reached) == 1 {
			t.Errorf("found no imports of %s", program)
		}
		for pkg, file := range reached {
			if under(pkg, forbidden...) {
				t.Errorf("%s brings %s into %s", file, pkg, program)
			}
		}
	}
}

func TestLibrariesHaveOneImporter(t *testing.T) {
	cgo := []string{"pkg/render/gl", "cmd/ow3-client/internal/window", "cmd/ow3-client/internal/speaker"}
	importers := map[string][]string{
		"github.com/xtaci/kcp-go":   {"pkg/netproto/channel"},
		"C":                         cgo,
		"github.com/go-gl/gl":       cgo,
		"github.com/go-gl/glfw":     cgo,
		"github.com/ebitengine/oto": cgo,
	}
	for _, s := range sources(t) {
		for _, imported := range s.imports {
			for library, allowed := range importers {
				if under(imported, library) && !under(s.pkg, allowed...) {
					t.Errorf("%s imports %s, which belongs to %v", s.name, imported, allowed)
				}
			}
		}
	}
}

// simLayers lists the simulation's packages from the bottom up.
var simLayers = [][]string{
	{"world"},
	{"nav", "vision", "stats", "match"},
	{"combat"},
	{"order"},
	{"transport"},
	{"economy"},
	{"hero"},
	{"item"},
	{"ability"},
	{"host"},
	{"ai", "trigger", "library"},
	{"natives", "view", "save"},
	{"game"},
}

const simInternal = "pkg/sim/internal/"

func layerOf(pkg string) int {
	name, _, _ := strings.Cut(strings.TrimPrefix(pkg, simInternal), "/")
	return slices.IndexFunc(simLayers, func(layer []string) bool { return slices.Contains(layer, name) })
}

func TestSimulationImportsPointDown(t *testing.T) {
	all := sources(t)
	for _, s := range all {
		if !strings.HasPrefix(s.pkg, simInternal) || slices.Contains(s.imports, "testing") || strings.HasSuffix(s.pkg, "test") {
			continue
		}
		script := under(s.pkg, simInternal+"script")
		if !script && layerOf(s.pkg) < 0 {
			t.Errorf("%s is in no layer: add it to simLayers and docs/architecture.md", s.pkg)
			continue
		}
		for _, imported := range s.imports {
			if strings.HasPrefix(imported, simInternal) && layerOf(imported) > layerOf(s.pkg) {
				t.Errorf("%s imports %s, which lies above it", s.name, imported)
			}
		}
	}
}

func TestSimulationHasNoOutsideWorld(t *testing.T) {
	all := sources(t)
	linked := reach(all, "pkg/sim")
	inexact := strings.Fields("Sin Cos Tan Sincos Asin Acos Atan Atan2 Exp Exp2 Log Log2 Log10 Pow Hypot Cbrt FMA")
	for _, s := range all {
		if _, ok := linked[s.pkg]; !ok || !under(s.pkg, "pkg/sim", "pkg/internal") {
			continue
		}
		for _, imported := range s.imports {
			if under(imported, "os", "net", "syscall", "crypto/rand", "github.com/go-gl") || imported == "math/rand" {
				t.Errorf("%s imports %s", s.name, imported)
			}
		}
		for node := range ast.Preorder(s.syntax) {
			switch node := node.(type) {
			case *ast.GoStmt:
				t.Errorf("%s starts a goroutine", s.name)
			case *ast.SelectorExpr:
				from, ok := node.X.(*ast.Ident)
				if ok && (from.Name == "math" && slices.Contains(inexact, node.Sel.Name) ||
					from.Name == "time" && slices.Contains([]string{"Now", "Since", "Sleep"}, node.Sel.Name)) {
					t.Errorf("%s uses %s.%s, which differs between machines", s.name, from.Name, node.Sel.Name)
				}
			}
		}
	}
}
