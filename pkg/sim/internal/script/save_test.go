package script_test

import (
	"bytes"
	"testing"

	"github.com/ow3-project/ow3/pkg/sim/internal/script"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// Both make enough garbage to collect several times.
var busyScripts = map[string]script.Source{
	"JASS": jassMain(`local string array own;local integer n=0
		loop;set n=n+1;set own[n]=Churn(n)
		if GetLocalPlayer()==Player(n%3) then;set texts[n]="local";endif
		call TriggerSleepAction(1);call Say(own[n]+texts[n]+texts[n-1]);endloop`,
		"globals;string array texts;endglobals",
		`function Churn takes integer n returns string;local integer i=0
		loop;exitwhen i==3000;set texts[100+i%50]=I2S(n)+"-"+I2S(i);set i=i+1;endloop;return texts[100];endfunction`),
	"Lua": luaFile(`
		local weak, set, nan = setmetatable({}, {__mode = "v"}), {}, 0/0
		local numbers = coroutine.wrap(function(...) local n = select("#", ...) while true do n = n + 1 pcall(coroutine.yield, n) end end)
		local words = ("a b c "):rep(20):gmatch("%a")
		local function timer()
			local n, alive, order = numbers(nan, nil), 0, ""
			for i = 1, 1500 do weak[i % 97 + n * 100] = {i, tostring(i * n)} end
			for _ in pairs(weak) do alive = alive + 1 end
			set["k" .. n * 7 % 11], set["k" .. n * 5 % 11] = n, nil
			for k in pairs(set) do order = order .. k end
			if GetLocalPlayer() == Player(n % 3) then set.mine = load("return " .. n) end
			print(n, alive, order, words(), {}, set.mine and set.mine(), collectgarbage("count"))
			TimerStart(nil, 1, false, function() timer() end)
		end
		function main() timer() while true do TriggerSleepAction(1) print(#set) end end`),
}

func TestReloadChangesNothing(t *testing.T) {
	for name, source := range busyScripts {
		t.Run(name, func(t *testing.T) {
			plain, reloaded := play(t, source), play(t, source)
			collections := 0
			for tick := range 24 {
				if tick%3 != 1 {
					reloaded.reload()
				}
				before := plain.MemoryUsed()
				plain.tick()
				reloaded.tick()
				if plain.MemoryUsed() < before {
					collections++
				}
				if !bytes.Equal(plain.saved(), reloaded.saved()) {
					t.Fatalf("the states differ after tick %d", tick)
				}
			}
			if reloaded.expect(plain.shown()); len(plain.seen[0]) < 24 || collections < 2 {
				t.Errorf("%d lines shown and %d collections", len(plain.seen[0]), collections)
			}
		})
	}
}

func TestDamagedStateIsRefused(t *testing.T) {
	g := play(t, busyScripts["Lua"])
	for name, damage := range map[string]func(*vm.State){
		"short code":      func(s *vm.State) { s.Code = s.Code[:len(s.Code)-3] },
		"unknown opcode":  func(s *vm.State) { s.Code = "\xff" + s.Code[1:] },
		"unknown builtin": func(s *vm.State) { s.Builtins[0] = "future" },
		"no functions":    func(s *vm.State) { s.Declarations.Funcs = nil },
	} {
		state := g.Save()
		damage(&state)
		if _, err := script.Load(state, g.host()); err == nil {
			t.Errorf("%s: loaded", name)
		}
	}
}
