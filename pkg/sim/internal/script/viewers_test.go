package script_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// Each case ends by changing the world, which proves that the viewers are
// together again.
var localCases = []struct {
	name, jass, lua string
	shown           string
	world           []string
	faults          []string
}{{
	name:  "if, elseif and else",
	jass:  `if GetLocalPlayer()==Player(0) then;call Say("a");elseif GetLocalPlayer()==Player(1) then;call Say("b");else;call Say("c");endif`,
	lua:   `if GetLocalPlayer()==Player(0) then Say("a") elseif GetLocalPlayer()==Player(1) then Say("b") else Say("c") end`,
	shown: "a|b|c",
}, {
	name:  "force",
	jass:  `call ForceAddPlayer(null,Player(0));call ForceAddPlayer(null,Player(2));if IsPlayerInForce(GetLocalPlayer(),null) then;call Say("in");endif`,
	lua:   `ForceAddPlayer(nil,Player(0)) ForceAddPlayer(nil,Player(2)) if IsPlayerInForce(GetLocalPlayer(),nil) then Say("in") end`,
	shown: "in||in",
}, {
	name:  "player kept in a variable",
	jass:  `local player p=GetLocalPlayer();set me=p;call TriggerSleepAction(1);if me==Player(1) or p==Player(2) then;call Say("me");endif`,
	lua:   `local p=GetLocalPlayer() me=p TriggerSleepAction(1) if me==Player(1) or p==Player(2) then Say("me") end`,
	shown: "|me|me",
}, {
	name:  "string set locally",
	jass:  `local string s="";if GetLocalPlayer()==Player(1) then;set s="fire";endif;call AddSpecialEffect(s+".mdl",0,0);call Say("<"+s+">")`,
	lua:   `local s="" if GetLocalPlayer()==Player(1) then s="fire" end AddSpecialEffect(s..".mdl",0,0) Say("<"..s..">")`,
	shown: ".mdl <>|fire.mdl <fire>|.mdl <>", world: []string{"effect"},
}, {
	name:  "array indexed by the local ID",
	jass:  `set names[0]="x";set names[1]="y";set names[GetPlayerId(GetLocalPlayer())+1]="z";call Say(names[GetPlayerId(GetLocalPlayer())]+"-"+names[1])`,
	lua:   `names[0]="x" names[1]="y" names[GetPlayerId(GetLocalPlayer())+1]="z" Say(names[GetPlayerId(GetLocalPlayer())].."-"..names[1])`,
	shown: "x-z|y-y|-y",
}, {
	name: "early return",
	jass: `call Say(Early())`, lua: `Say(Early())`,
	shown: "stayed late|early|stayed late",
}, {
	name:  "comparison as a flag",
	jass:  `call SetTextTagVisibility(null,GetLocalPlayer()==Player(2))`,
	lua:   `SetTextTagVisibility(nil,GetLocalPlayer()==Player(2))`,
	shown: "false|false|true",
}, {
	name:  "sync data",
	jass:  `if GetLocalPlayer()!=Player(1) then;call BlzSendSyncData("p",I2S(10*GetPlayerId(GetLocalPlayer())));endif`,
	lua:   `if GetLocalPlayer()~=Player(1) then BlzSendSyncData("p",tostring(10*GetPlayerId(GetLocalPlayer()))) end`,
	shown: "", world: []string{"sync 0 0", "sync 2 20"},
}, {
	name:  "world change in a local block",
	jass:  `if GetLocalPlayer()==Player(0) then;call SetTimeOfDayScale(5);call TriggerSleepAction(1);call Say("on");endif`,
	lua:   `if GetLocalPlayer()==Player(0) then SetTimeOfDayScale(5) TriggerSleepAction(1) Say("on") end`,
	shown: "on||", faults: []string{"SetTimeOfDayScale changes the game inside a local block", "TriggerSleepAction"},
}, {
	name:  "world change with a local value",
	jass:  `call SetTimeOfDayScale(GetPlayerId(GetLocalPlayer()));call SetTimeOfDayScale(GetPlayerId(GetLocalPlayer())*0)`,
	lua:   `SetTimeOfDayScale(GetPlayerId(GetLocalPlayer())) SetTimeOfDayScale(GetPlayerId(GetLocalPlayer())*0)`,
	world: []string{"0.0"}, faults: []string{"with a value that differs between players"},
}, {
	name: "a return that nobody takes",
	jass: `if GetLocalPlayer()==Player(0) then;if GetLocalPlayer()==Player(1) then;return;endif;endif`,
	lua:  `if GetLocalPlayer()==Player(0) then if GetLocalPlayer()==Player(1) then return end end`,
}, {
	name:  "loop with a local count",
	jass:  `local integer i=0;loop;exitwhen i>GetPlayerId(GetLocalPlayer());call Say(I2S(i));set i=i+1;endloop`,
	lua:   `for i=0,GetPlayerId(GetLocalPlayer()) do Say(i) end`,
	shown: "0|0 1|0 1 2",
}, {
	name:  "loop up to a local limit",
	jass:  `local integer i=0;local integer n=GetPlayerId(GetLocalPlayer());loop;exitwhen i>=n;call Say(I2S(i));set i=i+1;endloop`,
	lua:   `local i,n=0,GetPlayerId(GetLocalPlayer()) while i<n do Say(i) i=i+1 end`,
	shown: "|0|0 1",
}, {
	name:  "the host's own per-viewer state",
	jass:  `if GetLocalPlayer()==Player(1) then;call SaveInteger(null,0,0,4);endif;call Say(I2S(LoadInteger(null,0,0)))`,
	lua:   `if GetLocalPlayer()==Player(1) then SaveInteger(nil,0,0,4) end Say(LoadInteger(nil,0,0))`,
	shown: "0|4|0",
}, {
	name:  "a fault for one viewer",
	jass:  `call Say(I2S(2/GetPlayerId(GetLocalPlayer())*0))`,
	lua:   `Say(2//GetPlayerId(GetLocalPlayer())*0)`,
	shown: "0", faults: []string{"map."},
}}

func TestGetLocalPlayer(t *testing.T) {
	for _, c := range localCases {
		check := func(g *game) {
			g.reload()
			g.tick()
			if g.expect(c.shown, c.faults...); !slices.Equal(g.world, append(c.world, "1.0")) {
				g.t.Errorf("world %q", g.world)
			}
		}
		t.Run(c.name+" in JASS", func(t *testing.T) {
			check(play(t, jassMain(c.jass+";call SetTimeOfDayScale(1)", "globals;player me;string array names;endglobals",
				`function Early takes nothing returns string;if GetLocalPlayer()==Player(1) then;return "early";endif`,
				`call Say("stayed");return "late";endfunction`)))
		})
		t.Run(c.name+" in Lua", func(t *testing.T) {
			check(play(t, luaFile(`names = __jarray("")
				function Early() if GetLocalPlayer()==Player(1) then return "early" end Say("stayed") return "late" end
				function main() `+c.lua+` SetTimeOfDayScale(1) end`)))
		})
	}
}

// localStatements never print an address, and never fail outside a pcall.
var localStatements = strings.Split(`a = a + id
b = (a + b) % 5
a, b = b, a
global = a
b = global or 0
bump()
list[#list + 1] = a
table.insert(list, 1, b)
a = table.remove(list) or 0
table.sort(list, function(x, y) return x > y end)
map[a % 3] = b
map[id] = nil
b = map[b % 3] or 7
a = defaults[a % 2]
defaults[id] = b
a = select("#", some(b % 3))
b = (pick[a % 2 + 1])(b)
a = #(("x"):rep(b % 4) .. a)
b = select(2, pcall(function() if a % 2 == 0 then return 3 end return 4 end))
a = coroutine.wrap(function(x) for i = 0, x % 2 do b = b + 1 end coroutine.yield(x + 1) end)(a)
b = (boxed + a) % 9
a = boxed < (b % 2) and 1 or 2
do local n = 0 for _, v in pairs(map) do n = n + v end b = n end
for i, v in ipairs(list) do a = (a + i * v) % 11 end
do local own = a pick[1] = function(x) own = own + 1 return own + x end end
print(a, b, shared)`, "\n")

func localBlock(t *rapid.T, depth int) string {
	var b strings.Builder
	for range rapid.IntRange(1, 4).Draw(t, "") {
		condition := rapid.SampledFrom([]string{"id == 0", "id ~= 1", "a > b", "a % 2 == 0 or id == 2", "map[0]"}).Draw(t, "")
		switch kind := rapid.IntRange(0, 7).Draw(t, ""); {
		case depth > 0 && kind == 0:
			fmt.Fprintf(&b, "if %s then\n%selse\n%send\n", condition, localBlock(t, depth-1), localBlock(t, depth-1))
		case depth > 0 && kind == 1:
			fmt.Fprintf(&b, "for i = 0, a %% 3 do\n%sif %s then break end\nend\n", localBlock(t, depth-1), condition)
		case depth > 0 && kind == 2:
			fmt.Fprintf(&b, "a = (function(a, b)\nif %s then return b end\n%sreturn some(1) + a end)(a, b)\n", condition, localBlock(t, depth-1))
		default:
			b.WriteString(rapid.SampledFrom(localStatements).Draw(t, "") + "\n")
		}
	}
	return b.String()
}

// One run for three viewers must show each what a run of their own would.
func TestViewersSeeWhatTheirOwnRunWould(t *testing.T) {
	program := rapid.Custom(func(t *rapid.T) string { return localBlock(t, 3) + localBlock(t, 3) })
	source := `local function some(n) return table.unpack({1, 2}, 1, n) end
		local boxed = setmetatable({}, {__add = function(_, x) return x + 1 end, __lt = function(_, x) return x > 0 end})
		function main()`
	const programs = 400
	for seed := range programs {
		source += `;(function()
			local id = GetPlayerId(GetLocalPlayer())
			local a, b, shared, list, map, defaults, pick = id, 1, 0, {}, {}, __jarray(2), {math.abs, function(x) return x + 2 end}
			local function bump() shared = shared + 1 end
			` + program.Example(seed) + `print("program", ` + fmt.Sprint(seed) + `, a, b, shared, table.concat(list, ",")) end)()`
	}
	source += " SetTimeOfDayScale(1) end"
	together := play(t, luaFile(source))
	if len(together.faults) > 0 || len(together.world) != 1 {
		t.Fatalf("faults %v, world %v", together.faults, together.world)
	}
	for slot := range viewers {
		alone := newGame(t, vm.Limits{}, luaFile(source))
		alone.SetViewers(vm.Viewer(slot))
		alone.start("main")
		if alone.faults != nil {
			t.Fatal(alone.faults)
		}
		for i, want := range alone.seen[slot] {
			if got := together.seen[slot][i]; got != want {
				t.Fatalf("viewer %d saw %q, and alone %q, before %q", slot, got, want, alone.seen[slot][i:min(i+4, len(alone.seen[slot]))])
			}
		}
		if len(alone.seen[slot]) < programs {
			t.Fatalf("viewer %d saw only %d lines", slot, len(alone.seen[slot]))
		}
	}
}
