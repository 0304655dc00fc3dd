package jass

import "testing"

func FuzzCompile(f *testing.F) {
	f.Add(shorthand.Replace(`type unit extends handle;native N takes unit u, code c returns real
		globals;constant integer K=$F*'abcd'-010;string array s;unit g=null;endglobals
		function F takes real x returns integer;local boolean b;local real array a
		loop;exitwhen not b or x<=.5 and g==null;set a[K%2]=-x/2;debug return x;endloop
		if x!=1 then;return s[0]+"a\n";elseif true then;set b=x>F(1);else;call N(g,null);endif;return 0;endfunction
		{call N(null,function wrapper)// note}`))
	f.Fuzz(func(t *testing.T, src string) {
		if err := newBareCompiler().Compile("t.j", src); err != nil && err.Error()[:4] != "t.j:" {
			t.Fatalf("no position in %q", err)
		}
	})
}
