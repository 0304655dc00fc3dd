package codes_test

import (
	"math"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// TestEditedCopies casts every code as maps edit it: at widgets that the stock ability never meets, with all its
// figures at zero, and from an orb.
func TestEditedCopies(t *testing.T) {
	pack := simtest.New(t)
	tried := map[defs.ID]bool{}
	for _, stock := range pack.World.Defs.IDs(defs.AbilityKind) {
		code := pack.World.Defs.Ability(stock).Code
		if tried[code] {
			continue
		}
		tried[code] = true
		t.Run(code.String(), func(t *testing.T) {
			defer func() {
				if cause := recover(); cause != nil {
					t.Errorf("panic: %v", cause)
				}
			}()
			a := newArena(t, pack, stock.String())
			a.fromOrb()
			a.modify(w3x.Mod{Field: id("atar"), Kind: w3x.TextValue, Text: "air,ground,structure,tree,item,debris"})
			a.castAtEverything()
			for _, field := range []string{"adur", "ahdu", "aare", "acas", "acdn"} {
				a.modify(w3x.Mod{Field: id(field), Kind: w3x.RealValue})
			}
			for column := 1; column <= defs.DataColumns; column++ {
				a.modify(w3x.Mod{Field: id("Data"), Column: column, Kind: w3x.RealValue})
			}
			a.castAtEverything()
			for u := range a.World.Units() {
				sum := float64(u.Life + u.Mana + u.Speed + u.Pos.X + u.Pos.Y + u.FlyHeight)
				a.is("the figures of "+u.Type.String()+" are numbers", !math.IsNaN(sum) && !math.IsInf(sum, 0))
			}
		})
	}
}

func (a *arena) modify(mod w3x.Mod) {
	if in := a.Abilities.Find(a.me, a.id); in != nil {
		mod.Level = 1
		a.Abilities.Edit(a.me, in, mod)
	}
}

func (a *arena) fromOrb() {
	archer, foe := a.dummy("earc", 0, 0, 900), a.foe(400, 900)
	orb := a.Abilities.Add(archer, id("AIsb"))
	a.Abilities.Edit(archer, orb, w3x.Mod{Field: id("Iobu"), Level: 1, Kind: w3x.TextValue, Text: a.id.String()})
	a.Abilities.Edit(archer, orb, w3x.Mod{Field: id("Iob2"), Level: 1, Column: 2, Kind: w3x.RealValue, Real: 100})
	a.strike(archer, foe)
}

func (a *arena) castAtEverything() {
	a.corpse("hfoo", 0, 0, -100)
	a.me.Life = a.me.MaxLife / 2
	for _, target := range []world.ID{
		world.ID(a.plant(128, 128).ID), world.ID(a.Items.Create(id("phea"), simtest.At(-80, 0)).ID), world.ID(a.foe(90, 0).ID), 0,
	} {
		a.Abilities.ClearCooldown(a.me, 0)
		for option := range a.Abilities.Options(a.me) {
			o := option.Order
			if target != 0 {
				o.Aim, o.Target = netproto.AimEntity, target
			}
			if a.me.Alive() && a.Orders.Issue(a.me, o) == nil {
				a.Run(1.2)
				_ = a.Orders.Issue(a.me, order.Do(order.Stop)) // it may have died
			}
		}
	}
}
