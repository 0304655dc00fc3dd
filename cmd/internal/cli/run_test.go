package cli

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

func TestExitCodes(t *testing.T) {
	t.Setenv("OW3_TRACEBACK", "")
	cases := []struct {
		args string
		code int
		says string
	}{
		{"job fine", 0, ""},
		{"job fail", 1, "tool: no disk\n"},
		{"job panic", 1, "internal error: oops"},
		{"job misuse", 2, "bad race; see 'tool job --help'"},
		{"job", 2, "accepts 1 arg"},
		{"job --nope fine", 2, "unknown flag"},
	}
	for _, c := range cases {
		root := &cobra.Command{Use: "tool"}
		root.AddCommand(&cobra.Command{Use: "job", Args: cobra.ExactArgs(1), RunE: func(_ *cobra.Command, args []string) error {
			if args[0] == "panic" {
				panic("oops")
			}
			return map[string]error{"fail": errors.New("no disk"), "misuse": Usagef("bad race")}[args[0]]
		}})
		var stderr strings.Builder
		root.SetErr(&stderr)
		root.SetArgs(strings.Fields(c.args))
		if code := Run(root); code != c.code || !strings.Contains(stderr.String(), c.says) {
			t.Errorf("%s: exit %d, %q; want %d, %q", c.args, code, stderr.String(), c.code, c.says)
		}
	}
}

func TestResIsRepeatableOrSeparated(t *testing.T) {
	var f DataFlags
	cmd := &cobra.Command{}
	f.Register(cmd.Flags())
	if err := cmd.ParseFlags([]string{"--res", "a, b; c;", "--res", "d"}); err != nil {
		t.Fatal(err)
	}
	if got, want := f.Res(), []string{"a, b", "c", "d"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
