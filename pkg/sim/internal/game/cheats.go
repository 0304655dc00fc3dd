package game

import (
	"slices"
	"strconv"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/match"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// addCheats registers the console lines of a match with cheats, by the names that players know.
func (g *Game) addCheats() {
	w := g.World
	plain := func(word string, do func(p world.Player)) {
		g.Match.OnCheat(word, func(p world.Player, _ []string) *world.Reason { do(p); return nil })
	}
	onUnits := func(word string, do func(u *world.Unit)) {
		plain(word, func(p world.Player) {
			for u := range w.Units() {
				if u.Owner == p && u.Alive() {
					do(u)
				}
			}
		})
	}
	g.Match.OnCheat("greedisgood", g.grant(defs.Cost{Gold: 1, Lumber: 1}))
	g.Match.OnCheat("keysersoze", g.grant(defs.Cost{Gold: 1}))
	g.Match.OnCheat("leafittome", g.grant(defs.Cost{Lumber: 1}))
	g.Match.OnCheat("daylightsavings", g.setDaylight)
	plain("pointbreak", func(p world.Player) { w.AddState(p, world.FoodCap, int(w.Players[p].States[world.FoodCeiling])) })
	plain("iseedeadpeople", func(p world.Player) {
		on := !g.Vision.Fogged().Has(p)
		g.Vision.SetFog(p.Set(), on)
		g.Vision.SetMask(p.Set(), on)
	})
	plain("allyourbasearebelongtous", func(p world.Player) { g.Match.SetResult(p, netproto.Victory) })
	plain("somebodysetusupthebomb", func(p world.Player) { g.Match.SetResult(p, netproto.Defeat) })
	onUnits("thereisnospoon", func(u *world.Unit) { u.Mana = u.MaxMana })
	onUnits("whosyourdaddy", func(u *world.Unit) {
		source := stats.Source{Type: w3x.FourCC("cht1")}
		had := slices.ContainsFunc(g.Stats.Of(u).Modifiers, func(m stats.Modifier) bool { return m.Source == source })
		g.Stats.Switch(u, source, world.Invulnerable, !had)
	})
	onUnits("sharpandshiny", func(u *world.Unit) {
		for _, id := range u.Def().Upgrades {
			if w.Defs.Defines(defs.UpgradeKind, id) && w.Limit(u.Owner, id) != 0 {
				w.SetResearched(u.Owner, id, len(w.Defs.Upgrade(id).Levels))
			}
		}
	})
}

func (g *Game) grant(each defs.Cost) match.Line {
	return func(p world.Player, args []string) *world.Reason {
		n, err := strconv.ParseInt(append(args, "500")[0], 10, 32)
		if err != nil {
			return match.Usage("greedisgood|keysersoze|leafittome [AMOUNT]")
		}
		g.World.Earn(p, defs.Cost{Gold: each.Gold * int(n), Lumber: each.Lumber * int(n)})
		return nil
	}
}

func (g *Game) setDaylight(_ world.Player, args []string) *world.Reason {
	if len(args) == 0 {
		g.World.Day.Suspended = !g.World.Day.Suspended
		return nil
	}
	hour, err := strconv.ParseFloat(args[0], 32)
	if err != nil {
		return match.Usage("daylightsavings [HOUR]")
	}
	g.World.SetHour(float32(hour))
	return nil
}
