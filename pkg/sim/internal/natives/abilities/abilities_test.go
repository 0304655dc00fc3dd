package abilities_test

import (
	"slices"
	"testing"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// play runs the body of a main function, in which u is a paladin and foe a footman. Each expect must hold.
func play(t *testing.T, body string) *simtest.Game {
	t.Helper()
	g := simtest.With(t, simtest.Config{Script: `
globals
	unit u = null
	unit foe = null
	ability heard = null
	string failed = ""
	boolean done = false
endglobals
function expect takes string what, boolean ok returns nothing
	if not ok then
		set failed = failed + what + "; "
	endif
endfunction
function hear takes nothing returns nothing
	set heard = GetSpellAbility()
endfunction
function main takes nothing returns nothing
	local trigger t = CreateTrigger()
	local ability a
	local unit dummy
	local item it
	set u = CreateUnit(Player(0), 'Hpal', 0, 0, 0)
	set foe = CreateUnit(Player(1), 'hhou', 704, 0, 0)
	call TriggerRegisterPlayerUnitEvent(t, Player(0), EVENT_PLAYER_UNIT_SPELL_EFFECT, null)
	call TriggerAddAction(t, function hear)
` + body + `
	set done = true
endfunction`})
	g.CheckSave(3)
	if failed := g.Script.VM.Text(g.Script.VM.Global("failed")); failed != "" || len(g.World.Problems) > 0 || !g.Script.VM.Global("done").Truthy() {
		t.Errorf("failed: %s; problems: %v", failed, g.World.Problems)
	}
	return g
}

func TestLevels(t *testing.T) {
	play(t, `
	call expect("added once", UnitAddAbility(u, 'AHad') and not UnitAddAbility(u, 'AHad') and not UnitAddAbility(u, 'A000'))
	call expect("raised", IncUnitAbilityLevel(u, 'AHad') == 2 and SetUnitAbilityLevel(u, 'AHad', 9) == 3)
	call expect("lowered", DecUnitAbilityLevel(u, 'AHad') == 2 and SetUnitAbilityLevel(u, 'AHtb', 2) == 0)
	call TriggerSleepAction(1)
	call expect("its buff", GetUnitAbilityLevel(u, 'BHad') == 1 and UnitCountBuffsEx(u, true, false, false, false, false, true, false) == 1)
	call expect("no aura", not UnitHasBuffsEx(u, true, true, false, false, false, false, false))
	call expect("removed", UnitRemoveAbility(u, 'AHad') and UnitRemoveAbility(u, 'BHad') and not UnitRemoveAbility(u, 'AHad'))
	call SelectHeroSkill(u, 'AHhb')
	call expect("learned", GetUnitAbilityLevel(u, 'AHhb') == 1)
	call SetUnitInvulnerable(u, true)
	call expect("the switch is an ability", GetUnitAbilityLevel(u, 'Avul') == 1 and UnitRemoveAbility(u, 'Avul') and not BlzIsUnitInvulnerable(u))
	call expect("pinned", UnitRemoveAbility(u, 'Amov') and not IssuePointOrder(u, "move", 500, 0))
	call expect("disarmed", UnitRemoveAbility(u, 'Aatk') and GetUnitAbilityLevel(u, 'Aatk') == 0)`)
}

func TestOneDummyCastsManyTimesAtOnce(t *testing.T) {
	play(t, `
	set dummy = CreateUnit(Player(1), 'hsor', 300, 0, 0)
	set foe = CreateUnit(Player(0), 'hpea', 0, 200, 0)
	call UnitAddAbility(dummy, 'Aloc')
	call UnitRemoveAbility(dummy, 'Amov')
	call BlzSetUnitRealField(dummy, UNIT_RF_CAST_POINT, 0)
	call BlzSetUnitAbilityCooldown(dummy, 'Aslo', 0, 0)
	call BlzSetUnitAbilityManaCost(dummy, 'Aslo', 0, 0)
	call expect("ordered", IssueTargetOrder(dummy, "slow", u) and IssueTargetOrder(dummy, "slow", foe))
	call expect("both slowed", GetUnitAbilityLevel(u, 'Bslo') + GetUnitAbilityLevel(foe, 'Bslo') == 2)
	call RemoveUnit(dummy)
	call UnitRemoveBuffs(u, true, false)
	call UnitRemoveBuffs(foe, false, true)
	call expect("only the bad go", GetUnitAbilityLevel(u, 'Bslo') == 1 and GetUnitAbilityLevel(foe, 'Bslo') == 0)
	call UnitApplyTimedLife(foe, 'BTLF', 60)
	call expect("a timed life is a buff", UnitRemoveAbility(foe, 'BTLF') and IsUnitType(foe, UNIT_TYPE_DEAD))`)
}

func TestFieldsAndCooldowns(t *testing.T) {
	play(t, `
	set foe = CreateUnit(Player(1), 'hkni', 600, 300, 0)
	call PauseUnit(foe, true)
	call UnitAddAbility(u, 'AHtb')
	set a = BlzGetUnitAbility(u, 'AHtb')
	call expect("one handle", a == BlzGetUnitAbilityByIndex(u, 0) and BlzGetAbilityId(a) == 'AHtb')
	call expect("read", BlzGetAbilityRealLevelField(a, ABILITY_RLF_DAMAGE_HTB1, 1) == 225 and BlzGetAbilityManaCost('AHtb', 0) == 75)
	call expect("set", BlzSetAbilityRealLevelField(a, ABILITY_RLF_DAMAGE_HTB1, 0, 300))
	call expect("lists", BlzAddAbilityStringLevelArrayField(a, ConvertAbilityStringLevelArrayField('abuf'), 0, "Bslo"))
	call expect("listed", BlzGetAbilityStringLevelArrayField(a, ConvertAbilityStringLevelArrayField('abuf'), 0, 1) == "Bslo")
	call BlzUnitDisableAbility(u, 'AHtb', true, false)
	call expect("disabled", not IssueTargetOrder(u, "thunderbolt", foe))
	call BlzUnitDisableAbility(u, 'AHtb', false, false)
	call IssueTargetOrder(u, "thunderbolt", foe)
	call TriggerSleepAction(1.8)
	call expect("the edit counts", R2I(GetWidgetLife(foe) / 10) == 53 and heard == a)
	call expect("cooling", BlzGetUnitAbilityCooldownRemaining(u, 'AHtb') > 7)
	call BlzEndUnitAbilityCooldown(u, 'AHtb')
	call expect("ready", BlzGetUnitAbilityCooldownRemaining(u, 'AHtb') == 0)
	call UnitRemoveAbility(u, 'AHtb')
	call expect("a stale handle", BlzGetAbilityId(a) == 0)`)
}

func TestAnItemKeepsItsChanges(t *testing.T) {
	play(t, `
	set it = UnitAddItemById(u, 'ratc')
	call expect("added", BlzItemAddAbility(it, 'AIlf') and BlzGetUnitMaxHP(u) == 800)
	call BlzSetAbilityIntegerLevelField(BlzGetItemAbility(it, 'AIlf'), ABILITY_ILF_MAX_LIFE_GAINED, 0, 350)
	call expect("edited", BlzGetUnitMaxHP(u) == 1000)
	call UnitRemoveItem(u, it)
	call expect("dropped", BlzGetUnitMaxHP(u) == 650)
	call TriggerSleepAction(0.5)
	call UnitAddItem(u, it)
	call expect("taken up", BlzGetUnitMaxHP(u) == 1000)
	call expect("removed", BlzItemRemoveAbility(it, 'AIlf') and BlzGetUnitMaxHP(u) == 650)`)
}

func TestButtonsCanDifferByViewer(t *testing.T) {
	g := play(t, `
	call UnitAddAbility(u, 'AHtb')
	call SetPlayerAlliance(Player(0), Player(2), ALLIANCE_SHARED_CONTROL, true)
	call SetPlayerAlliance(Player(0), Player(2), ALLIANCE_SHARED_VISION, true)
	call BlzSetAbilityPosX('AHtb', 2)
	call BlzSetAbilityTooltip('AHtb', "Hammer", 0)
	call expect("read back", BlzGetAbilityTooltip('AHtb', 0) == "Hammer" and BlzGetAbilityPosX('AHtb') == 2)
	if GetLocalPlayer() == Player(2) then
		call BlzSetAbilityTooltip('AHtb', "Marteau", 0)
	endif`)
	for u := range g.World.Units() {
		for viewer, tip := range map[world.Player]string{0: "Hammer", 2: "Marteau"} {
			if u.Is(world.Hero) && !slices.ContainsFunc(g.UI(viewer, u).Buttons, func(b netproto.Button) bool { return b.Tip == tip && b.Column == 2 }) {
				t.Errorf("player %d has no button %q", viewer, tip)
			}
		}
	}
}
