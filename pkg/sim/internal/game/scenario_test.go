package game_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// A scenario is a JASS function, Scenario, that may wait. Its figures are worked out by hand from the 1.27 tables.
// A failed expectation becomes the name of player 3, and lumber for that player says that the scenario ran to its end.
const (
	scenarioHead = `
function Expect takes string what, real got, real want, real slack returns nothing
    if RAbsBJ(got - want) > slack then
        call SetPlayerName(Player(3), GetPlayerName(Player(3)) + what + " is " + R2S(got) + ", want " + R2S(want) + ". ")
    endif
endfunction
function Check takes string what, boolean holds returns nothing
    if not holds then
        call SetPlayerName(Player(3), GetPlayerName(Player(3)) + "Not so: " + what + ". ")
    endif
endfunction
function Make takes integer p, integer kind, real x, real y returns unit
    return CreateUnit(Player(p), kind, x, y, 0)
endfunction
function Life takes unit u returns real
    return GetUnitState(u, UNIT_STATE_LIFE)
endfunction
function Gold takes integer p returns real
    return I2R(GetPlayerState(Player(p), PLAYER_STATE_RESOURCE_GOLD))
endfunction
function Fund takes integer p returns nothing
    call SetPlayerState(Player(p), PLAYER_STATE_RESOURCE_GOLD, 1000)
    call SetPlayerState(Player(p), PLAYER_STATE_RESOURCE_LUMBER, 1000)
    call SetPlayerState(Player(p), PLAYER_STATE_RESOURCE_FOOD_CAP, 50)
endfunction
function Count takes integer p, integer kind returns real
    return I2R(GetPlayerTechCount(Player(p), kind, true))
endfunction
`
	scenarioTail = `
function Run takes nothing returns nothing
    call Scenario()
    call SetPlayerState(Player(3), PLAYER_STATE_RESOURCE_LUMBER, 1)
endfunction
function main takes nothing returns nothing
    local trigger t = CreateTrigger()
    call SetPlayerName(Player(3), "")
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, 12)
    call TriggerAddAction(t, function Run)
    call TriggerRegisterTimerEvent(t, 0, false)
endfunction
`
)

func TestScenarios(t *testing.T) {
	files, err := filepath.Glob("testdata/scenarios/*.j")
	if err != nil || len(files) == 0 {
		t.Fatalf("no scenarios: %v", err)
	}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for name, tables := range map[string]bool{"tables": true, "pack": false} {
			t.Run(strings.TrimSuffix(filepath.Base(file), ".j")+"/"+name, func(t *testing.T) {
				g := simtest.With(t, simtest.Config{Tables: tables, Script: scenarioHead + string(source) + scenarioTail})
				judge := &g.World.Players[3]
				faulty := func() bool {
					return slices.ContainsFunc(g.World.Problems, func(p world.Problem) bool { return p.Kind != world.MissingAbility })
				}
				g.Until(200, "the scenario's end", func() bool { return judge.States[world.Lumber] == 1 || faulty() })
				if judge.Name != "" || faulty() {
					t.Error(judge.Name, g.World.Problems)
				}
			})
		}
	}
}
