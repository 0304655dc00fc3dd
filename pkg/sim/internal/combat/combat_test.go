package combat_test

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

var test = stats.Source{Type: w3x.FourCC("test")}

func hit(u *world.Unit, amount float32, attack defs.AttackType, kind world.DamageKind) combat.Hit {
	return combat.Hit{Target: world.ID(u.ID), Damage: world.Damage{Amount: amount, Attack: attack, Kind: kind}}
}

// dummy is a target that neither dies, moves nor fights back.
func dummy(g *simtest.Game, code string, owner world.Player, x, y float32) *world.Unit {
	u := g.Spawn(code, owner, x, y)
	g.Stats.Set(u, test, stats.Add(stats.Life, 100000), stats.Give(world.Stunned))
	return u
}

func TestArmourAndTheDamageTable(t *testing.T) {
	g := simtest.Retail(t)
	for _, c := range []struct {
		what   string
		target string
		mods   []stats.Modifier
		attack defs.AttackType
		kind   world.DamageKind
		want   float32
	}{
		{"normal on 2 heavy armour", "hfoo", nil, defs.AttackNormal, world.DamageNormal, 89.286},
		{"magic on heavy", "hfoo", nil, defs.AttackMagic, world.DamageNormal, 178.571},
		{"pierce on 5 fortified", "hbar", nil, defs.AttackPierce, world.DamageNormal, 26.923},
		{"a spell on a hero", "Hpal", nil, defs.AttackSpells, world.DamageFire, 70},
		{"normal on -10 armour", "hfoo", []stats.Modifier{stats.Add(stats.Armor, -12)}, defs.AttackNormal, world.DamageNormal, 146.138},
		{"normal on the ethereal", "hfoo", []stats.Modifier{stats.Give(world.Ethereal)}, defs.AttackNormal, world.DamageNormal, 0},
		{"a spell on the ethereal", "hfoo", []stats.Modifier{stats.Give(world.Ethereal)}, defs.AttackSpells, world.DamageFire, 166},
		{"a spell on the immune", "hfoo", []stats.Modifier{stats.Give(world.MagicImmune)}, defs.AttackSpells, world.DamageFire, 0},
		{"universal on the immune", "hfoo", []stats.Modifier{stats.Give(world.MagicImmune)}, defs.AttackSpells, world.DamageUniversal, 100},
		{"chaos on the invulnerable", "hfoo", []stats.Modifier{stats.Give(world.Invulnerable)}, defs.AttackChaos, world.DamageUniversal, 0},
	} {
		u := g.Spawn(c.target, 0, 0, 0)
		g.Stats.Set(u, test, c.mods...)
		g.Combat.Damage(hit(u, 100, c.attack, c.kind))
		g.Near(c.what, u.MaxLife-u.Life, c.want, 0.01)
	}
}

func TestAttacksKeepTheirPeriodAndDice(t *testing.T) {
	g := simtest.Retail(t)
	footman, target := g.Spawn("hfoo", 0, 0, 0), dummy(g, "hkni", 1, 90, 0)
	rolls := g.Record(world.UnitDamaging)
	g.Must(footman, order.On(order.Attack, world.ID(target.ID)))
	g.Near("the damage point", g.Until(2, "a hit", func() bool { return len(*rolls) == 1 }), 0.5, 0.04)
	g.Near("40 periods", g.Until(60, "more hits", func() bool { return len(*rolls) == 41 }), 40*1.35, 0.04)
	seen := map[float32]bool{}
	for _, e := range *rolls {
		seen[e.Damage.Amount] = true
	}
	if len(seen) != 2 || !seen[12] || !seen[13] {
		t.Errorf("rolled %v, want 12 and 13", seen)
	}
	g.Stats.Set(footman, test, stats.Add(stats.AttackSpeed, 10))
	g.Until(2, "a hit", func() bool { return len(*rolls) == 42 })
	g.Near("20 periods at the cap", g.Until(60, "more hits", func() bool { return len(*rolls) == 62 }), 20*1.35/5, 0.04)
}

func TestMissilesFlyAndOutliveTheirShooter(t *testing.T) {
	g := simtest.Retail(t)
	archer, target := g.Spawn("earc", 0, 0, 0), dummy(g, "hfoo", 1, 450, 0)
	g.Until(3, "a shot", func() bool { return len(g.Combat.Missiles) == 1 })
	g.World.RemoveUnit(archer.ID)
	loaded := g.Reload()
	g.Near("the flight", g.Until(2, "a hit", func() bool { return target.Life < target.MaxLife }), 450.0/900, 0.07)
	loaded.Until(2, "the same tick", func() bool { return loaded.World.Tick == g.World.Tick })
	g.Same(loaded)
}

func TestArtillerySplashesInRings(t *testing.T) {
	g := simtest.Retail(t)
	mortar := g.Spawn("hmtm", 0, 0, 0)
	centre, middle, outer, clear := dummy(g, "hfoo", 1, 900, 0), dummy(g, "hfoo", 0, 900, 120), dummy(g, "hfoo", 1, 900, -250), dummy(g, "hfoo", 1, 1300, 0)
	hits := g.Record(world.UnitDamaging)
	g.Must(mortar, order.At(order.AttackGround, centre.Pos))
	g.Until(5, "the shell", func() bool { return len(*hits) > 0 })
	took := map[world.UnitID]float32{}
	for _, e := range *hits {
		took[e.Unit] = e.Damage.Amount
	}
	g.Near("the second ring, on a friend", took[middle.ID]/took[centre.ID], 0.4, 0.001)
	g.Near("the third ring", took[outer.ID]/took[centre.ID], 0.1, 0.001)
	g.Near("outside", took[clear.ID], 0, 0)
}

func TestGlaivesBounceAndWeaken(t *testing.T) {
	g := simtest.Retail(t)
	huntress := g.Spawn("esen", 0, 0, 0)
	first, second := dummy(g, "hfoo", 1, 250, 0), dummy(g, "hfoo", 1, 400, 0)
	dummy(g, "hfoo", 1, 550, 0)
	hits := g.Record(world.UnitDamaging)
	g.Must(huntress, order.On(order.AttackOnce, world.ID(first.ID)))
	g.Run(1.5)
	if len(*hits) != 2 || (*hits)[1].Unit != second.ID {
		t.Fatalf("hits: %+v", *hits)
	}
	g.Near("the bounce", (*hits)[1].Damage.Amount/(*hits)[0].Damage.Amount, 0.5, 0.001)
}

func TestAQuarterOfShotsUphillMiss(t *testing.T) {
	g := simtest.With(t, simtest.Config{Edit: func(m *w3x.Map) {
		for i := range m.Terrain.Corners {
			if i%m.Terrain.Width > 33 {
				m.Terrain.Corners[i].Level++
			}
		}
	}})
	low, high := dummy(g, "hrif", 0, -100, 0), dummy(g, "hrif", 1, 400, 0)
	hits := g.Record(world.UnitDamaged)
	for range 1000 {
		g.Combat.Attack(high, 0, world.ID(low.ID), low.Pos)
	}
	g.Run(1)
	g.Near("hits downhill", float32(len(*hits)), 1000, 0)
	for range 1000 {
		g.Combat.Attack(low, 0, world.ID(high.ID), high.Pos)
	}
	g.Run(1)
	g.Near("hits uphill", float32(len(*hits)-1000), 750, 45)
}

func TestRegenerationKeepsToItsType(t *testing.T) {
	g := simtest.Retail(t)
	footman, archer, ghoul := g.Spawn("hfoo", 0, 0, 0), g.Spawn("earc", 0, 200, 0), g.Spawn("ugho", 0, 400, 0)
	footman.Life, archer.Life, ghoul.Life = 100, 100, 100
	g.Run(8)
	g.Near("always", footman.Life, 102, 0.01)
	g.Near("at night, by day", archer.Life, 100, 0)
	g.Near("on blight, off it", ghoul.Life, 100, 0)
	g.World.SetHour(20)
	x, y := g.World.Terrain.NearestCorner(ghoul.Pos)
	g.World.Terrain.SetCorner(x, y, w3x.Corner{Level: 2, Flags: w3x.Blight})
	g.Run(8)
	g.Near("at night", archer.Life, 104, 0.01)
	g.Near("on blight", ghoul.Life, 116, 0.01)
	g.CheckSave(1)
}

func TestCorpsesDecayAndHeroesWait(t *testing.T) {
	g := simtest.Retail(t)
	footman, hero := g.Spawn("hfoo", 0, 0, 0), g.Spawn("Hpal", 0, 200, 0)
	id, events := footman.ID, g.Record(world.UnitDecay, world.HeroRevivable)
	g.Combat.Kill(id, 0)
	g.Combat.Kill(hero.ID, 0)
	g.Near("a corpse's time", g.Until(100, "decay", func() bool { return g.World.Unit(id) == nil }), 3.04+2+88, 0.2)
	if len(*events) != 2 || g.World.Unit(hero.ID) == nil || hero.Look.Animation.Name != netproto.AnimDissipate {
		t.Errorf("events %+v, hero %+v", *events, hero.Look)
	}
}

func TestTimedLifeEnds(t *testing.T) {
	g := simtest.New(t)
	u := g.Spawn("hwat", 0, 0, 0)
	g.Combat.ApplyTimedLife(u, w3x.FourCC("BTLF"), 3)
	g.Near("its life", g.Until(5, "death", func() bool { return !u.Alive() }), 3, 0)
}

func TestObserversMayChangeDamageOrSpareTheVictim(t *testing.T) {
	g := simtest.New(t)
	u := g.Spawn("hfoo", 0, 0, 0)
	g.World.SetScript(world.UnitDamaged, func(e *world.Event) { e.Damage.Amount /= 2 })
	g.Combat.On(combat.BeforeArmor, func(h *combat.Hit) { h.Amount -= 20 })
	g.Near("damage", g.Combat.Damage(hit(u, 100, defs.AttackChaos, world.DamageUniversal)), 40, 0)
	g.Combat.OnLethal(func(u *world.Unit, _ world.UnitID) bool { u.Life = 7; return true })
	g.Combat.Damage(hit(u, 1e6, defs.AttackChaos, world.DamageUniversal))
	if !u.Alive() || u.Life != 7 {
		t.Errorf("life %v, alive %t", u.Life, u.Alive())
	}
}

func TestEndlessDamageEventsAreCutShort(t *testing.T) {
	g := simtest.New(t)
	u, fired := dummy(g, "hfoo", 0, 0, 0), 0
	g.World.SetScript(world.UnitDamaged, func(*world.Event) {
		fired++
		g.Combat.Damage(hit(u, 1, defs.AttackChaos, world.DamageUniversal))
	})
	g.Combat.Damage(hit(u, 1, defs.AttackChaos, world.DamageUniversal))
	if fired != world.MaxNesting || len(g.World.Problems) != 1 {
		t.Errorf("fired %d times; problems %v", fired, g.World.Problems)
	}
}
