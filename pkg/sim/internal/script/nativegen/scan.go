package main

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path"
	"strconv"
	"strings"
)

const module = "github.com/ow3-project/ow3/"

// method is a Go method that carries a mark.
type method struct {
	*ast.FuncDecl
	place    string // file:line
	dir      string
	pkg      string
	receiver string            // as written: "*Units"
	imports  map[string]string // of its file, by name
	mark     []string          // the words after //ow3:
}

type param struct {
	name string
	typ  ast.Expr
}

func flatten(list *ast.FieldList) (params []param) {
	if list == nil {
		return nil
	}
	for _, field := range list.List {
		for _, name := range field.Names {
			params = append(params, param{name.Name, field.Type})
		}
		if field.Names == nil {
			params = append(params, param{typ: field.Type})
		}
	}
	return params
}

func (m *method) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %s: %s", m.place, m.Name.Name, fmt.Sprintf(format, args...))
}

// qualified spells a type the same way whichever package names it.
func (m *method) qualified(t ast.Expr) string {
	switch t := t.(type) {
	case *ast.StarExpr:
		return "*" + m.qualified(t.X)
	case *ast.Ident:
		if types.Universe.Lookup(t.Name) == nil {
			return m.pkg + "." + t.Name
		}
	}
	return types.ExprString(t)
}

// scan returns the marked methods, and the adapter files that exist.
func scan(repo fs.FS) (methods []*method, adapters []string, err error) {
	positions := token.NewFileSet()
	err = fs.WalkDir(repo, "pkg/sim", func(name string, _ fs.DirEntry, err error) error {
		if path.Base(name) == adapterFile {
			adapters = append(adapters, name)
			return nil
		} else if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		src, err := fs.ReadFile(repo, name)
		if err != nil || !bytes.Contains(src, []byte("\n//ow3:")) {
			return err
		}
		file, err := parser.ParseFile(positions, name, src, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		found, err := marked(positions, file, path.Dir(name))
		methods = append(methods, found...)
		return err
	})
	return methods, adapters, err
}

func marked(positions *token.FileSet, file *ast.File, dir string) (methods []*method, err error) {
	imports := map[string]string{}
	for _, spec := range file.Imports {
		from, _ := strconv.Unquote(spec.Path.Value)
		if spec.Name != nil {
			imports[spec.Name.Name] = from
		} else {
			imports[path.Base(from)] = from
		}
	}
	for _, decl := range file.Decls {
		f, ok := decl.(*ast.FuncDecl)
		if !ok || f.Doc == nil {
			continue
		}
		for _, comment := range f.Doc.List {
			mark, ok := strings.CutPrefix(comment.Text, "//ow3:")
			if !ok {
				continue
			}
			at := positions.Position(f.Pos())
			m := &method{FuncDecl: f, place: fmt.Sprintf("%s:%d", at.Filename, at.Line), dir: dir,
				pkg: file.Name.Name, imports: imports, mark: strings.Fields(mark)}
			if f.Recv == nil || len(m.mark) < 2 || m.mark[0] != "native" && m.mark[0] != "handle" {
				err = errors.Join(err, m.errorf("a mark is //ow3:native CLASS or //ow3:handle TYPE, on a method"))
				continue
			}
			m.receiver = types.ExprString(f.Recv.List[0].Type)
			methods = append(methods, m)
		}
	}
	return methods, err
}
