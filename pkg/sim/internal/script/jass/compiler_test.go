package jass

import (
	"fmt"
	"strings"
	"testing"
)

// In these sources a semicolon is a line end, and { and } wrap a function that
// takes and returns nothing.
var shorthand = strings.NewReplacer(";", "\n", "{", "function wrapper takes nothing returns nothing\n", "}", "\nendfunction\n")

func compile(src string) (*Compiler, error) {
	c := NewCompiler()
	return c, c.Compile("t.j", shorthand.Replace(src))
}

func list(n int, format string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, ",")
}

func TestAccepts(t *testing.T) {
	for _, src := range []string{
		"", "// only a comment", "globals;endglobals;globals;integer\xef\xbb\xbfn=null;real r=null;endglobals",
		"type crate extends widget;type count extends integer;native Open takes crate c returns count",
		"type unit extends handle;constant native GetUnitX takes unit u returns real",
		"globals;unit n;endglobals;{local integer array n;local timer timer;local code c=null}",
		"function f takes sound sound returns sound;return sound;endfunction",
		"function f takes item i returns agent;return i;call f(i);// last;endfunction",
		"function f takes nothing returns real;loop;return 0;endloop;endfunction",
		"function f takes boolean b returns string;if b then;return null;elseif not b then;return \"two;lines\";else;return \"\";endif;endfunction",
		"function f takes nothing returns integer;return 1;endfunction;{call Filter(function f)}",
		"globals;integer n;endglobals;constant function f takes nothing returns nothing;local integer n;set n=1;endfunction",
		"function f takes " + list(40, "integer p%d") + " returns nothing;endfunction",
		"{local integer " + strings.Repeat("long", 2000) + "}",
	} {
		if _, err := compile(src); err != nil {
			t.Errorf("%.80q: %v", src, err)
		}
	}
}

func TestRejects(t *testing.T) {
	for src, want := range map[string]string{
		"{call Later()}":                           "t.j:2: undefined function Later",
		"{;;set x=1}":                              "t.j:4: undefined variable x",
		"{local thing x}":                          "undefined type thing",
		"{local integer i=1.}":                     "cannot use real as integer",
		"{local boolean b=null}":                   "cannot use null as boolean",
		"{local unit u=GetTriggerWidget()}":        "cannot use widget as unit",
		"{local real r=1.%2}":                      "cannot use real as integer",
		`{local string s="a"+1}`:                   "cannot combine string and integer",
		`{local string s=-"a"}`:                    "a sign needs a number",
		`{local boolean b="a"<"b"}`:                "cannot combine",
		"{local real r=.}":                         "unexpected character",
		"{local integer i=09}":                     "octal",
		"{local integer i='ab'}":                   "raw code",
		`{local integer i='a\nbc'}`:                "raw code",
		`{local string s="C:\maps"}`:               "unknown escape",
		`{local string s="open}`:                   "closing \" is missing",
		"{local string s=\"\xff\"}":                "save the file as UTF-8",
		"// \x00;":                                 "save the file as UTF-8",
		"\xff\xfeg\x00":                            "UTF-16",
		"{local integer integer}":                  "is a type",
		"{local integer type}":                     "expected a name",
		"{local integer i;local real i}":           "declared twice",
		"{}{}":                                     "wrapper is declared twice",
		"{local timer timer;local timer other}":    "hidden by a local",
		"{local code array a}":                     "no arrays of code",
		"{local real array a;set a=1}":             "needs an index",
		"{local real array a;set a[1.]=1}":         "cannot use real as integer",
		"{local real a;set a[1]=1}":                "not an array",
		"{call Sin()}":                             "takes 1 arguments, not 0",
		"{call Sin(1,2)}":                          "takes 1 arguments, not 2",
		"{call Sin(true)}":                         "argument 1 of Sin must be real, not boolean",
		"{Sin(1)}":                                 "expected a statement",
		"{call Sin(1);local real r}":               "locals must be declared before",
		"{call Filter(function GetTriggerUnit)}":   "cannot be used as code",
		"{set TRUE=false}":                         "is a constant",
		"{exitwhen true}":                          "outside a loop",
		"{return 1}":                               "returns nothing",
		"{if 1 then;endif}":                        "cannot use integer as boolean",
		"{if true then}":                           "expected endif",
		"{// ends only at LF\rloop;endloop}":       "t.j:3: expected a statement or endfunction",
		"{}native N takes nothing returns nothing": "before the first function",
		"function f takes nothing returns nothing": "no endfunction",
		"function f takes real r returns code;return function f;endfunction":           "takes arguments",
		"function f takes handle h returns unit;return h;endfunction":                  "t.j:2: cannot return handle",
		"function f takes nothing returns real;return 1;endfunction":                   "cannot return integer",
		"function f takes nothing returns integer;return null;endfunction":             "cannot return null",
		"function f takes boolean b returns real;if b then;return 0;endif;endfunction": "without returning",
		"globals;real r;endglobals;constant {set r=1}":                                 "a constant function cannot set",
		"struct point;endstruct":                           "vJASS",
		"{local real r=" + strings.Repeat("(", 6000) + "}": "nested more than",
		"native N takes " + list(32, "real p%d") + " returns real;{call N(" + list(32, "%d") + ")}": "at most 31",
	} {
		if _, err := compile(src); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", src, err, want)
		}
	}
}

func TestOneErrorForEachMistake(t *testing.T) {
	_, err := compile("{if x then;set y=1;else;loop;exitwhen z;endloop;endif}")
	if want := "t.j:2: undefined variable x\nt.j:3: undefined variable y\nt.j:6: undefined variable z"; err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

// The game compiles these, and ends the thread that reaches them.
func TestWarnsOfUnsetVariables(t *testing.T) {
	c, err := compile("globals;real a;real b=a;endglobals;{local real c;set b=c;set c=1;set b=c}")
	if got := fmt.Sprint(c.Warnings); err != nil || got != "[t.j:3: a is read before it is set t.j:7: c is read before it is set]" {
		t.Errorf("got %v, %v", got, err)
	}
}
