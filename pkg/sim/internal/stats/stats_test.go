package stats_test

import (
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func TestResearchChangesOldAndNewUnits(t *testing.T) {
	g := simtest.Retail(t)
	footman, knight := g.Spawn("hfoo", 0, 0, 0), g.Spawn("hkni", 0, 200, 0)
	for code, level := range map[string]int{"Rhme": 2, "Rhar": 3, "Rhan": 1, "Rhri": 1, "Rhac": 1, "Rhpt": 2} {
		g.World.SetResearched(0, w3x.FourCC(code), level)
	}
	if ui := g.UI(0, footman); ui.Weapons[0].Min != 14 || ui.Weapons[0].Max != 17 || ui.Stats.Armor != 8 || ui.Stats.ArmorUpgrade != 3 {
		t.Errorf("a footman has %+v and %+v", ui.Weapons[0], ui.Stats)
	}
	g.Near("a knight's life", knight.Life, 835+150, 0)
	g.Near("a rifleman's range", g.Combat.Range(g.Spawn("hrif", 0, 400, 0), 0), 600, 0)
	g.Near("a farm's life", g.Spawn("hhou", 0, 800, 0).MaxLife, 550, 0)
	g.Near("a master priest's mana", g.Spawn("hmpr", 0, 0, 300).MaxMana, 400, 0)
	g.Near("another's knight", g.Spawn("hkni", 1, 3000, 0).MaxLife, 835, 0)
}

func TestSpeedHasBoundsAndBootsDoNotStack(t *testing.T) {
	g := simtest.Retail(t)
	u := g.Spawn("hfoo", 0, 0, 0)
	for i, c := range []struct {
		mod  stats.Modifier
		want float32
	}{
		{stats.Add(stats.Speed, 60), 330}, {stats.Add(stats.Speed, 60), 330}, {stats.Add(stats.SpeedShare, 0.5), 400},
		{stats.Add(stats.SpeedShare, -1.4), 150}, {stats.Give(world.Snared), 0},
	} {
		g.Stats.Set(u, stats.Source{Instance: uint32(i)}, c.mod)
		g.Near("speed", u.Speed, c.want, 0)
	}
}

func TestAnEditTouchesOneUnitAndIsSaved(t *testing.T) {
	g := simtest.New(t)
	u, other := g.Spawn("hfoo", 0, 0, 0), g.Spawn("hfoo", 0, 200, 0)
	g.Stats.Edit(u, func(d *defs.Unit) { d.Speed, d.Life = 350, 100 })
	if loaded := g.Reload().World.Unit(u.ID); loaded.Def().Speed != 350 || u.Life != 100 || other.Def().Speed != 270 {
		t.Errorf("speeds %v and %v, life %v", loaded.Def().Speed, other.Def().Speed, u.Life)
	}
	g.CheckSave(0.5)
}

func TestModifiersLeaveNoTrace(t *testing.T) {
	g := simtest.New(t)
	u := g.Spawn("Hpal", 0, 0, 0)
	row, unit := *g.Stats.Of(u), *u
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			g.Stats.Set(u, stats.Source{Instance: rapid.Uint32Max(7).Draw(t, "source")}, stats.Modifier{
				Stat:   stats.Stat(rapid.IntRange(0, int(stats.Movement)).Draw(t, "stat")),
				Amount: rapid.Float32Range(-500, 500).Draw(t, "amount"), Status: world.Status(rapid.Uint32().Draw(t, "status")),
			})
		}
		for source := range uint32(8) {
			g.Stats.Clear(u, stats.Source{Instance: source})
		}
		row.Modifiers, unit.Mana = g.Stats.Of(u).Modifiers, u.Mana // mana is lost with a maximum of zero
		if !reflect.DeepEqual(row, *g.Stats.Of(u)) || unit != *u {
			t.Fatalf("%+v\n%+v", *g.Stats.Of(u), *u)
		}
	})
}
