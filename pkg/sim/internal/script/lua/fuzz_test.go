package lua

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

func FuzzCompile(f *testing.F) {
	files, _ := filepath.Glob("../testdata/lua/*.lua")
	for _, file := range files {
		src, err := os.ReadFile(file)
		if err != nil {
			f.Fatal(err)
		}
		for paragraph := range strings.SplitSeq(string(src), "\n\n") {
			f.Add(paragraph)
		}
	}
	f.Fuzz(func(t *testing.T, src string) {
		if _, err := Compile(vm.NewProgram(), "t.lua", src); err != nil && !strings.HasPrefix(err.Error(), "t.lua:") {
			t.Fatalf("no position in %q", err)
		}
	})
}

func TestSourcesAsSaved(t *testing.T) {
	for src, want := range map[string]string{
		"\xef\xbb\xbfx = '\xc0'\r\n\r\ny = = 1": "t.lua:3: unexpected symbol near '='",
		"#!/usr/bin/lua\rx = 1 -- note\r)":      "t.lua:3: unexpected symbol near ')'",
		"\xff\xfex\x00":                         "UTF-16",
		"x = " + strings.Repeat("{", 300):       "nested more than 200 deep",
		"x = a" + strings.Repeat("+a", 6000):    "more than 5000 operators",
	} {
		if _, err := Compile(vm.NewProgram(), "t.lua", src); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", src, err, want)
		}
	}
}
