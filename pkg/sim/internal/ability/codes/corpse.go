package codes

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// addCorpses has the codes that raise, eat and carry the dead.
func addCorpses(c *ability.Catalog) {
	c.Add("AUan AIan", "animatedead", animateDead)
	c.Add("ACad", "creepanimatedead", animateDead)
	c.Add("Arai AIrd", "raisedead", raiseDead)
	c.Add("AUcb", "carrionscarabs", raiseDead)
	c.Add("Avng", "vengeance", raiseDead)
	c.Add("Acan", "cannibalize", cannibalize)
	c.Add("Amtc", "", corpseHold)
	c.Add("Amel", "loadcorpse 852051 852052", getCorpse)
	c.Add("Amed", "unloadallcorpses", dropCorpses)
	c.Add("Aexh", "", exhume)
}

// animateDead raises the mightiest corpses as undead who eat nothing, cast nothing and leave no body.
func animateDead(k *kit) spell {
	status := world.Silenced
	if k.Flag(1) {
		status |= world.Invulnerable
	}
	animate := ability.Do(k.Show(netproto.ArtSpecial), k.ApplyFor(0, 0, buff{Kind: ability.Unseen, Mods: ability.Status(status)}))
	return spell{
		Aim: ability.NoTarget, Use: ability.Summon,
		Check: ability.Need(func(c *cast, u *unit) bool { return len(mightiestCorpses(k, c, u)) > 0 }, noCorpses),
		Effect: func(c *cast, caster *unit) {
			for _, corpse := range mightiestCorpses(k, c, caster) {
				spawn := world.Spawn{Type: corpse.Type, Owner: c.Owner, Pos: corpse.Pos, Facing: corpse.Facing, Flags: world.NoFood | world.Explodes}
				k.Consume(c, corpse)
				if u := k.World.CreateUnit(spawn); u != nil {
					k.Stats.SetClass(u, defs.ClassUndead, true)
					animate(c, u)
					k.Enlist(c, u, k.Buff, k.Duration)
				}
			}
		},
	}
}

// bodyIn is a unit that is a corpse, or else one that it carries for the caster's side; or nil.
func bodyIn(k *kit, c *cast, u *unit) *unit {
	if ability.IsCorpse(c, u) {
		return u
	}
	for _, cargo := range k.Transport.Cargo(u) {
		if body := k.World.Unit(cargo); ability.IsCorpse(c, body) && !k.Hostile(c, u) {
			return body
		}
	}
	return nil
}

// onCorpse is a spell that uses up a corpse, from the ground or from a friend's wagon, and runs an effect in its place.
func onCorpse(k *kit, use ability.Use, effect ability.Effect) spell {
	hasBody := func(c *cast, u *unit) bool { return bodyIn(k, c, u) != nil }
	return spell{
		Aim: ability.NoTarget, Use: use, Flags: ability.OwnTargets, Check: ability.Need(hasBody, noCorpses),
		Seek: func(c *cast, caster *unit) *unit {
			if corpse := k.NearestCorpse(c, caster); corpse != nil {
				return corpse
			}
			for u := range k.Within(c, caster.Pos, max(k.Area, k.Stats.Of(caster).Acquire), defs.TargetFriend) {
				if hasBody(c, u) {
					return u
				}
			}
			return nil
		},
		Effect: func(c *cast, u *unit) {
			if body := bodyIn(k, c, u); body != nil {
				c.Point = u.Pos
				k.Consume(c, body)
				effect(c, nil)
			}
		},
	}
}

// raiseDead makes two kinds of minion from a corpse. The oldest die once there are too many.
func raiseDead(k *kit) spell {
	most, show, thin := k.Count(4), k.Show(netproto.ArtEffect), k.Dismiss(k.Count(4))
	s := onCorpse(k, ability.Summon, func(c *cast, _ *unit) {
		seconds := k.Duration
		if seconds > 0 {
			seconds += k.Researched(k.Caster(c), defs.EffectRaiseDuration)
		}
		show(c, nil)
		for kind := range 2 {
			for range k.Count(kind) {
				k.Conjure(c, k.DataID(2+kind), c.Point, k.Buff, seconds)
			}
		}
		if most > 0 {
			thin(c, nil)
		}
	})
	s.Flags |= ability.Autocast
	s.Wants = func(c *cast, _ *unit) bool { return most == 0 || len(k.Minions(c)) < most }
	if k.Flag(5) {
		s.Trait = &buff{Dies: k.Dismiss(0)}
	}
	return s
}

func cannibalize(k *kit) spell {
	s := onCorpse(k, ability.Heal, k.Channel(k.Duration, buff{Every: 1, Pulse: func(c *cast, u *unit) {
		c.Amount += k.Combat.Heal(u, min(k.Data[0], k.Data[1]-c.Amount))
		if c.Amount >= k.Data[1] || !ability.Wounded(c, u) {
			k.End(c, u)
		}
	}}))
	hasBody := s.Check
	s.Flags |= ability.Physical
	s.Check = func(c *cast, u *unit) *world.Reason {
		if !ability.Wounded(c, k.Caster(c)) {
			return ability.Unhurt
		}
		return hasBody(c, u)
	}
	return s
}

// corpseHold keeps the corpses inside its unit from decaying. It lists them in c.Units.
func corpseHold(k *kit) spell {
	keep := func(c *cast, on bool) {
		for _, cargo := range c.Units {
			if body := k.World.Unit(cargo); body != nil {
				k.World.SetFlags(body, world.KeepsCorpse, on)
			}
		}
	}
	refresh := func(c *cast, wagon *unit) {
		if cargo := k.Transport.Cargo(wagon); !slices.Equal(cargo, c.Units) {
			keep(c, false)
			c.Units = slices.Clone(cargo)
			keep(c, true)
		}
	}
	return spell{Flags: ability.NoButton, Trait: &buff{Every: 0.5, Pulse: refresh, Dies: refresh, End: func(c *cast, _ *unit) { keep(c, false) }}}
}

// roomForCorpse reports whether a unit has a hold for corpses that is not full.
func roomForCorpse(k *kit, wagon *unit) bool {
	hold := k.Abilities.ByCode(wagon, id("Amtc"))
	return hold != nil && float32(len(k.Transport.Cargo(wagon))) < hold.Data[0]
}

var (
	wagonFull  = &world.Reason{Key: "Cargofull", Text: "There is no room for another corpse."}
	wagonEmpty = &world.Reason{Key: "Nocorpses", Text: "It carries no corpse."}
)

func getCorpse(k *kit) spell {
	return spell{
		Aim: ability.NoTarget, Flags: ability.Autocast | ability.Physical, Seek: k.NearestCorpse,
		Wants: func(_ *cast, wagon *unit) bool { return !k.Abilities.Embattled(wagon) },
		Check: func(c *cast, u *unit) *world.Reason {
			if !roomForCorpse(k, k.Caster(c)) {
				return wagonFull
			}
			return ability.Need(ability.IsCorpse, noCorpses)(c, u)
		},
		Effect: func(c *cast, u *unit) { k.Transport.Load(k.Caster(c), u) },
	}
}

func dropCorpses(k *kit) spell {
	return spell{
		Aim: ability.NoTarget, Flags: ability.Physical,
		Check:  ability.Need(func(_ *cast, wagon *unit) bool { return len(k.Transport.Cargo(wagon)) > 0 }, wagonEmpty),
		Effect: func(_ *cast, wagon *unit) { k.Transport.UnloadAll(wagon, wagon.Pos) },
	}
}

func exhume(k *kit) spell {
	return k.Passive(buff{Every: k.Duration, Pulse: func(c *cast, wagon *unit) {
		if roomForCorpse(k, wagon) && len(k.Transport.Cargo(wagon)) < k.Count(0) {
			if body := k.Combat.CreateCorpse(world.Spawn{Type: k.Unit, Owner: c.Owner, Pos: wagon.Pos}); body != nil {
				k.Transport.Load(wagon, body)
			}
		}
	}})
}
