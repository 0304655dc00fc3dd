package hero_test

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

var holyLight, resurrection = w3x.FourCC("AHhb"), w3x.FourCC("AHre")

func TestAttributesMakeAHerosFigures(t *testing.T) {
	g := simtest.Retail(t)
	u := g.Spawn("Hpal", 0, 0, 0)
	g.Near("life", u.MaxLife, 650, 0)
	g.Near("mana", u.Mana, 255, 0)
	g.Near("armour", g.Stats.Of(u).Armor, 3.9, 0.001)
	if w := g.UI(0, u).Weapons[0]; w.Min != 24 || w.Max != 34 {
		t.Errorf("damage is %d to %d, want 24 to 34", w.Min, w.Max)
	}
	u.Life -= 100
	g.Heroes.AddXP(u, 500, true)
	g.Near("the level", float32(u.Level), 3, 0)
	g.Near("life at level 3", u.MaxLife, 775, 0)
	g.Near("its wound", u.MaxLife-u.Life, 100, 0)

	belt := stats.Source{Type: w3x.FourCC("belt")}
	g.Stats.Set(u, belt, stats.Add(stats.Strength, 6))
	g.Near("life with a belt", u.MaxLife, 925, 0)
	g.Near("its damage bonus", g.Stats.Of(u).Weapons[0].Bonus, 6, 0)
	g.Stats.Clear(u, belt)
	g.Near("life without", u.Life, 675, 0.01)

	g.Heroes.AddXP(u, 1<<31-1, false)
	g.Near("experience at the cap", float32(g.Heroes.Of(u).XP), 5400, 0)
	g.Heroes.StripLevels(u, 99)
	g.Near("life at level 1 again", u.MaxLife, 650, 0)
}

func TestExperienceIsSharedNearTheKill(t *testing.T) {
	g := simtest.Retail(t)
	g.World.SetAlliance(0, 2, world.SharedXP, true)
	near, ally, far := g.Spawn("Hpal", 0, 0, 0), g.Spawn("Hamg", 2, 0, 300), g.Spawn("Hmkg", 0, 3000, 0)
	kill := func(code string, owner world.Player, x float32) {
		g.Combat.Kill(g.Spawn(code, owner, x, -200).ID, near.ID)
	}
	want := func(what string, a, b, c int32) {
		t.Helper()
		if got := [3]int32{g.Heroes.Of(near).XP, g.Heroes.Of(ally).XP, g.Heroes.Of(far).XP}; got != [3]int32{a, b, c} {
			t.Errorf("%s: %v, want %d %d %d", what, got, a, b, c)
		}
	}
	kill("hfoo", 1, 0)
	want("a level 2 unit, 40 between two", 20, 20, 0)
	kill("nogr", world.NeutralHostile, 0)
	want("a level 3 creep, 80% of 60", 44, 44, 0)
	kill("Obla", 1, -3000)
	want("a hero, far from all", 94, 44, 50)
	kill("hfoo", 0, 0)
	want("its own unit", 94, 44, 50)
}

func TestSkillsNeedPointsAndLevels(t *testing.T) {
	g := simtest.Retail(t)
	u, events := g.Spawn("Hpal", 0, 0, 0), g.Record(world.HeroSkill, world.SkillLost)
	learn := func(ability w3x.ID, want string) {
		t.Helper()
		if got := g.Send(0, &netproto.Order{Units: simtest.IDs(u), Order: order.ID(ability)}); got != want {
			t.Errorf("%s at level %d: refusal %q, want %q", ability, u.Level, got, want)
		}
	}
	learn(resurrection, "Herolevel")
	learn(holyLight, "")
	learn(w3x.FourCC("AHds"), "Noskillpoints")
	g.Heroes.SetLevel(u, 2, false)
	learn(holyLight, "Herolevel")
	g.Heroes.SetLevel(u, 6, false)
	learn(holyLight, "")
	learn(holyLight, "")
	learn(holyLight, "Maxlevel")
	learn(resurrection, "")
	page := 0
	for _, b := range g.UI(0, u).Buttons {
		if b.Kind == netproto.ButtonLearn {
			page++
		}
	}
	if page != 2 || len(g.UI(1, u).Buttons) != 0 || len(*events) != 4 {
		t.Errorf("%d skills left to learn, events %v", page, *events)
	}
	g.CheckSave(0.5)
	g.Heroes.StripLevels(u, 3)
	if g.Heroes.SkillLevel(u, holyLight) != 2 || g.Heroes.SkillLevel(u, resurrection) != 0 || g.Heroes.Of(u).Points != 1 {
		t.Errorf("at level 3: %+v", g.Heroes.Of(u))
	}
}

func TestAnAltarRevivesForAShareOfThePrice(t *testing.T) {
	g := simtest.Retail(t)
	altar, u := g.Spawn("halt", 0, 1024, 0), g.Spawn("Hpal", 0, -2000, 0)
	g.Spawn("hhou", 0, 1024, 1024)
	g.World.SetState(0, world.Gold, 1000)
	g.Heroes.SetLevel(u, 2, false)
	g.Combat.Kill(u.ID, 0)
	g.Until(10, "dissipation", func() bool { return g.Heroes.Waiting(u) })
	buttons := g.UI(0, altar).Buttons
	b := buttons[len(buttons)-1]
	revive := &netproto.Order{Units: simtest.IDs(altar), Order: b.Order, Aim: netproto.AimEntity, Target: b.Target}
	if first, second := g.Send(0, revive), g.Send(0, revive); first != "" || second != "Target" || b.Gold != 212 {
		t.Fatalf("refusals %q and %q from %+v", first, second, b)
	}
	g.CheckSave(1)
	g.Near("55 s times 1.3", 1+g.Until(80, "revival", u.Alive), 71.5, 0.1)
	g.Near("gold after half of 425", float32(g.World.Players[0].States[world.Gold]), 788, 0)
	g.Near("food", float32(g.World.Players[0].States[world.FoodUsed]), 5, 0)
	g.Near("mana", u.Mana, 100, 1)
	if u.Life != u.MaxLife || u.Gap(altar) > 150 {
		t.Errorf("it has %v life at %v", u.Life, u.Pos)
	}
}
