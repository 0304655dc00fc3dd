package natives_test

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/sim/internal/script"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// caller calls every native, some times over, with arguments of the right types: ordinary ones, extreme ones, null,
// and whatever earlier natives returned, destroyed or not.
const caller = `
local id, red, blue = FourCC, Player(0), Player(1)
local pools = {
  integer = {0, 1, 2, 3, 7, -1, 100, 2147483647, -2147483648, id("hfoo"), id("Hpal"), id("htow"), id("rde1"), id("LTlt"), id("AHtb"),
    id("Rhar"), id("Lgrs"), 851983, 851986, 851971},
  real = {0, 0.5, 1, -1, 300, -700, 1e9, -1e30, 1 / 0, 0 / 0},
  boolean = {true, false}, string = {"", "move", "stop", "footman", "origin", "TRIGSTR_1", "\xff\0"},
  code = {function() return true end, function() RemoveUnit(GetTriggerUnit()) end},
  player = {red, blue, Player(24), Player(27)},
}
local function add(kind, value)
  while kind do
    pools[kind] = pools[kind] or {}
    table.insert(pools[kind], value)
    kind = parents[kind]
  end
end
local function any(kind)
  local pool = pools[kind]
  if kind == "integer" or kind == "real" or kind == "boolean" or pool and math.random(12) > 1 then
    return pool[math.random(math.max(1, #pool - 24), #pool)]
  end
end

function test()
  for name, kind in pairs(enumerations) do
    for _, number in ipairs({0, 1, 2, 3, 4, 5, 20, 38, 49, 308, 255, -1, id("uhpm"), id("umvt"), id("ua1d"), id("ua1c")}) do
      add(kind, _G[name](number))
    end
  end
  for round = 1, ROUNDS do
    for i, native in ipairs(signatures) do
      if i % 100 == 1 then
        for _, code in ipairs({"Hpal", "hpea", "hbar", "nwgt"}) do add("unit", spawn(code, any("player"), math.random(2000))) end
        add("item", CreateItem(id("pman"), 0, 0))
        add("destructable", CreateDestructable(id("LTlt"), 500, 500, 0, 1, 0))
        add("ability", BlzGetUnitAbility(spawn("hsor"), id("Aslo")))
        PauseGame(false)
        wait(0.1)
      end
      local args = {}
      for k = 3, #native do args[k - 2] = any(native[k]) end
      local result = _G[native[1]](table.unpack(args, 1, #native - 2))
      if result and parents[native[2]] and not native[1]:find("^Convert") then add(native[2], result) end
    end
  end
end`

func TestNoArgumentsBreakTheEngine(t *testing.T) {
	declared, _, err := script.Compile()
	if err != nil {
		t.Fatal(err)
	}
	var source strings.Builder
	source.WriteString(strings.Replace(caller, "ROUNDS", cmp.Or(os.Getenv("OW3_NATIVE_ROUNDS"), "4"), 1) + "\nparents, enumerations, signatures = {}, {}, {}\n")
	for _, kind := range declared.Types[vm.TypeHandle+1:] {
		fmt.Fprintf(&source, "parents[%q] = %q\n", kind.Name, declared.Types[kind.Parent].Name)
	}
	for _, native := range declared.Natives {
		result := declared.Types[native.Result].Name
		if strings.HasPrefix(native.Name, "Convert") {
			fmt.Fprintf(&source, "enumerations.%s = %q\n", native.Name, result)
		}
		if strings.HasPrefix(native.Name, "TriggerSleep") || native.Name == "TriggerWaitForSound" {
			continue // they would wait for ever
		}
		fmt.Fprintf(&source, "signatures[#signatures + 1] = {%q, %q", native.Name, result)
		for _, kind := range native.Params {
			fmt.Fprintf(&source, ", %q", declared.Types[kind].Name)
		}
		source.WriteString("}\n")
	}
	g := luaGame(t, source.String())
	g.Run(2)
	g.CheckSave(2)
	for ticks := 0; ticks < 1<<15 && !g.Script.VM.Global("finished").Truthy(); ticks++ {
		g.Tick()
		g.View.Scene()
	}
	g.CheckSave(1)
	for _, p := range g.World.Problems {
		if p.Kind == world.ScriptError {
			t.Error(p.Text)
		}
	}
	if !g.Script.VM.Global("finished").Truthy() {
		t.Error("the script did not finish")
	}
}
