package script

import (
	"os"
	"strings"
	"testing"
)

func TestScript(t *testing.T) {
	const half = "function half takes nothing returns real\nreturn 1./2\nendfunction\n"
	for _, c := range []struct{ file, source, call, stdout, stderr, err string }{
		{file: "a.j", source: half},
		{file: "a.j", source: half, call: "half", stdout: "0.5\n"},
		{file: "a.j", source: half, call: "whole", err: "a.j has no function whole"},
		{file: "a.j", source: half + "function f takes nothing returns nothing\ncall g()\nendfunction", err: "a.j:5: undefined function g"},
		{file: "a.j", source: strings.Replace(half, "/2", "/0", 1), call: "half", err: "a.j:2: division by zero"},
		{file: "a.j", source: "function f takes integer i returns nothing\nendfunction", call: "f", err: "takes 1 arguments"},
		{file: "a.LUA", source: "print(1, 'a') function f() return 2^53 end", call: "f", stdout: "1\ta\n9.007199254741e+15\n"},
		{file: "a.lua", source: "print(IMaxBJ(2, 3), CreateTimer() ~= CreateTimer())", stdout: "3\ttrue\n"},
		{file: "a.j", source: "function f takes nothing returns integer\nreturn ModuloInteger(-1, 5)\nendfunction", call: "f", stdout: "4\n"},
		{file: "a.j", source: "native Own takes nothing returns integer\nfunction f takes nothing returns integer\nreturn Own()\nendfunction", call: "f", stdout: "0\n", stderr: "Own is not implemented"},
		{file: "a.lua", source: "print(1)\nerror('stop')", stdout: "1\n", err: "a.lua:2: stop"},
		{file: "a.lua", source: "\n\nx = = 1", err: "a.lua:3: unexpected symbol near '='"},
	} {
		t.Chdir(t.TempDir())
		if err := os.WriteFile(c.file, []byte(c.source), 0o600); err != nil {
			t.Fatal(err)
		}
		var stdout, stderr strings.Builder
		cmd := Command()
		cmd.SilenceErrors, cmd.SilenceUsage = true, true
		cmd.SetOut(&stdout)
		cmd.SetErr(&stderr)
		cmd.SetArgs([]string{c.file, "--call", c.call})
		err := cmd.Execute()
		if stdout.String() != c.stdout || !strings.Contains(stderr.String(), c.stderr) ||
			(err == nil) != (c.err == "") || err != nil && !strings.Contains(err.Error(), c.err) {
			t.Errorf("%+v\ngave stdout %q, stderr %q, error %v", c, &stdout, &stderr, err)
		}
	}
}
