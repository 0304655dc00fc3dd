package library_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/internal/corpus"
	"github.com/ow3-project/ow3/pkg/sim/internal/library"
	"github.com/ow3-project/ow3/pkg/sim/internal/script"
)

func compile(t *testing.T, text string) {
	t.Helper()
	_, warnings, err := script.Compile(slices.Concat(library.Sources(), []script.Source{{Name: "test.j", Text: text}})...)
	if err != nil || len(warnings) > 0 {
		t.Fatal(err, warnings)
	}
}

func TestCompilesCleanly(t *testing.T) { compile(t, "") }

// The compiler checks a use of each function and global against the published signature.
func TestDeclaresAllThatMapsExpect(t *testing.T) {
	var text strings.Builder
	use := func(params, result, statement string) {
		fmt.Fprintf(&text, "function use%d takes %s returns %s\n%s\nendfunction\n", text.Len(), params, result, statement)
	}
	for _, f := range corpus.Table(t, "facts/library.tsv") {
		params, args := []string{"integer spare"}, []string{}
		for i, kind := range strings.FieldsFunc(f["param_types"], func(r rune) bool { return r == ',' }) {
			params, args = append(params, fmt.Sprintf("%s a%d", kind, i)), append(args, fmt.Sprint("a", i))
		}
		verb := "return"
		if f["return_type"] == "nothing" {
			verb = "call"
		}
		use(strings.Join(params, ","), f["return_type"], fmt.Sprintf("%s %s(%s)", verb, f["name"], strings.Join(args, ",")))
	}
	for _, g := range corpus.Table(t, "facts/library-globals.tsv") {
		use("nothing", g["type"], "return "+g["name"]+map[string]string{"1": "[0]"}[g["is_array"]])
	}
	compile(t, text.String())
}
