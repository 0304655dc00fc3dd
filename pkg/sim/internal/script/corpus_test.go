package script_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/mpq"
	"github.com/ow3-project/ow3/pkg/internal/corpus"
	"github.com/ow3-project/ow3/pkg/sim/internal/script"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/jass"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// librarySignatures declares the standard library, so that this package's
// tests do not depend on its implementation.
func librarySignatures(t testing.TB) script.Source {
	var b strings.Builder
	b.WriteString("globals\n")
	for _, row := range corpus.Table(t, "facts/library-globals.tsv") {
		fmt.Fprintln(&b, row["type"], map[string]string{"1": "array"}[row["is_array"]], row["name"])
	}
	b.WriteString("endglobals\n")
	for _, row := range corpus.Table(t, "facts/library.tsv") {
		params := strings.FieldsFunc(row["param_types"], func(r rune) bool { return r == ',' })
		for i := range params {
			params[i] += fmt.Sprint(" p", i)
		}
		if len(params) == 0 {
			params = []string{"nothing"}
		}
		fmt.Fprintln(&b, "function", row["name"], "takes", strings.Join(params, ","), "returns", row["return_type"], "\nloop\nendloop\nendfunction")
	}
	return script.Source{Name: "library.j", Text: b.String()}
}

func TestCorpusScriptsCompile(t *testing.T) {
	library := librarySignatures(t)
	for _, row := range corpus.Table(t, "expected/maps.tsv") {
		if row["script_bytes"] == "" || row["script_bytes"] == "0" || row["runs"] == "extension" {
			continue
		}
		data := corpus.Read(t, row["file"])
		archive, err := mpq.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			t.Fatal(err)
		}
		text, err := archive.ReadFile(strings.ReplaceAll(row["script_file"], `\`, "/"))
		if err != nil {
			t.Fatal(err)
		}
		_, _, err = script.Compile(library, script.Source{Name: row["script_file"], Text: string(text), Lua: strings.HasSuffix(row["script_file"], ".lua")})
		if (err == nil) != (row["runs"] == "yes") {
			t.Errorf("%s (runs: %s): %v", row["file"], row["runs"], err)
		}
	}
}

func TestDeclarationsMatchTheFacts(t *testing.T) {
	program := jass.NewCompiler().Program()
	declared := map[string]string{}
	for _, n := range program.Natives {
		var params []string
		for _, p := range n.Params {
			params = append(params, program.Types[p].Name)
		}
		declared[n.Name] = strings.Join(params, ",") + ":" + program.Types[n.Result].Name
	}
	for _, row := range corpus.Table(t, "facts/natives.tsv") {
		if want := row["param_types"] + ":" + row["return_type"]; declared[row["name"]] != want {
			t.Errorf("%s is %q, want %q", row["name"], declared[row["name"]], want)
		}
	}
	g := play(t, luaFile(""))
	for _, row := range corpus.Table(t, "facts/constants.tsv") {
		if g.Global(row["name"]) == vm.Nil {
			t.Errorf("the constant %s has no value", row["name"])
		}
	}
}
