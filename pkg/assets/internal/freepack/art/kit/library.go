// Package kit builds animated models from short descriptions. The language is
// explained in docs/art.md.
package kit

import (
	"fmt"
	"io/fs"
	"strings"
)

// A Definition is a named list of statements: a part, a motion or a whole design.
type Definition struct {
	Name  string
	Words []string // the class words that follow the colon
	File  string
	body  []string
}

// Library is a set of definitions that may use each other.
type Library struct {
	All    []*Definition
	byName map[string]*Definition
}

// Load reads every .kit file. A definition starts at the margin with "name:",
// and its statements are indented, one a line or parted by semicolons.
func Load(files fs.FS) (*Library, error) {
	names, err := fs.Glob(files, "*.kit")
	if err != nil {
		return nil, err
	}
	l := &Library{byName: map[string]*Definition{}}
	for _, file := range names {
		text, err := fs.ReadFile(files, file)
		if err != nil {
			return nil, err
		}
		var d *Definition
		for i, line := range strings.Split(string(text), "\n") {
			line, _, _ = strings.Cut(line, "#")
			name, words, isHeader := strings.Cut(line, ":")
			switch {
			case strings.TrimSpace(line) == "":
			case isHeader && (l.byName[name] != nil || isBuiltIn(name)):
				return nil, fmt.Errorf("%s:%d: %q is already defined", file, i+1, name)
			case isHeader:
				d = &Definition{Name: name, Words: strings.Fields(words), File: file}
				l.All, l.byName[name] = append(l.All, d), d
			case d == nil:
				return nil, fmt.Errorf("%s:%d: a statement comes before any definition", file, i+1)
			default:
				d.body = append(d.body, strings.Split(line, ";")...)
			}
		}
	}
	return l, nil
}

// Uses says whether a description includes a part, at any depth.
func (l *Library) Uses(description, part string) bool {
	for text := range strings.SplitSeq(description, ";") {
		verb, _, _ := strings.Cut(strings.TrimSpace(text), " ")
		if d := l.byName[verb]; verb == part || d != nil && l.Uses(strings.Join(d.body, ";"), part) {
			return true
		}
	}
	return false
}
