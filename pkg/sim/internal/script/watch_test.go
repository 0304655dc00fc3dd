package script_test

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/sim/internal/script"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

func TestWatchedVariables(t *testing.T) {
	for name, source := range map[string]script.Source{
		"JASS": jassMain(`set hit=0;set other=1;set hit=2;call Say("after");if GetLocalPlayer()==Player(0) then;set hit=5;endif`,
			"globals;real hit=0;real other=0;endglobals",
			"function Changed takes nothing returns nothing;set hit=3;endfunction"),
		"Lua": luaFile(`globals(function(_ENV) hit = 0.0 end)
			function Changed() globals.hit = hit // 2 + 2 end
			function main() hit = 0 other = 1 hit = 2 Say("after") if GetLocalPlayer() == Player(0) then hit = 5 end end`),
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t, vm.Limits{}, source)
			if !g.Watch("hit") || g.Watch("TRUE") {
				t.Fatal("only the real can be watched")
			}
			g.reload()
			g.start("main")
			g.expect("hit=2 hit=3 after")
		})
	}
}
