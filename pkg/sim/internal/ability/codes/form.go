package codes

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/ability"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// addForms has the codes that change a unit's type.
func addForms(c *ability.Catalog) {
	c.Add("Abrf", "bearform unbearform", shapeshift)
	c.Add("Arav", "ravenform unravenform", shapeshift)
	c.Add("ANcr", "chemicalrage", shapeshift)
	c.Add("AEme", "metamorphosis", metamorphosis)
	c.Add("ANrg", "robogoblin unrobogoblin", roboGoblin)
	c.Add("Astn", "stoneform unstoneform", func(k *kit) spell { return stance(k, k.Unit, stats.Add(stats.LifeRegen, k.Data[4])) })
	c.Add("Abur", "burrow unburrow", burrow)
	c.Add("ANsu", "submerge unsubmerge", submerge)
	c.Add("Acpf", "corporealform uncorporealform", func(k *kit) spell { return spiritForm(k, k.DataID(0)) })
	c.Add("Aetf", "etherealform unetherealform", func(k *kit) spell { return spiritForm(k, k.Unit) })
	c.Add("Aave", "avengerform", destroyerForm)
	c.Add("Acoi", "coupletarget", couple)
	c.Add("Acoa", "mounthippogryph", couple)
	c.Add("Acoh", "loadarcher", couple)
	c.Add("Adec", "decouple", decouple)
}

// shapeshift leaves all that differs to the other type's figures.
func shapeshift(k *kit) spell { return k.Morph(buff{}) }

func metamorphosis(k *kit) spell { return k.Morph(buff{Mods: mods{stats.Add(stats.Life, k.Data[4])}}) }

func roboGoblin(k *kit) spell {
	return k.Morph(buff{Mods: mods{stats.Add(stats.Strength, k.Data[4]), stats.Add(stats.Armor, k.Data[5])}})
}

// switchOn gives the bearer of a buff a modifier or takes it away, and keeps which in c.Count.
func switchOn(k *kit, c *cast, u *unit, on bool, mod stats.Modifier) {
	if on && c.Count == 0 {
		c.Count = 1
		k.Modify(c, u, mod)
	} else if !on && c.Count != 0 {
		c.Count = 0
		k.Modify(c, u)
	}
}

// stance is a change of form, one of whose forms has a modifier: even if the unit was made in that form.
func stance(k *kit, form defs.ID, mod stats.Modifier) spell {
	s := shapeshift(k)
	if s.Trait == nil {
		s.Trait = &buff{}
	}
	match := func(c *cast, u *unit) { switchOn(k, c, u, u.Type == form, mod) }
	s.Trait.Begin, s.Trait.Every, s.Trait.Pulse = match, 0.2, match
	return s
}

func burrow(k *kit) spell { return stance(k, k.Unit, stats.Give(world.Invisible)) }

var tooShallow = &world.Reason{Key: "Cantsubmergethere", Text: "It needs deep water."}

func submerge(k *kit) spell {
	s := burrow(k)
	s.Check = ability.Need(func(_ *cast, u *unit) bool {
		ground := k.Nav.GroundFlags(u.Pos)
		return ground&defs.Unwalkable != 0 && ground&defs.Unfloatable == 0
	}, tooShallow)
	return s
}

func spiritForm(k *kit, ghostly defs.ID) spell { return stance(k, ghostly, stats.Give(world.Ethereal)) }

// destroyerForm costs what the new type costs more than the old, in food too.
func destroyerForm(k *kit) spell {
	s, other := shapeshift(k), k.World.Defs.Unit(k.Unit)
	if other == nil {
		return s
	}
	s.Check = func(c *cast, u *unit) *world.Reason {
		if u.Type == k.Unit {
			return world.CannotDo
		}
		return k.World.Afford(c.Owner, k.Economy.UpgradePrice(u.Def(), other), max(other.FoodUsed-u.Def().FoodUsed, 0))
	}
	s.Effect = ability.Do(func(c *cast, u *unit) { k.World.Pay(c.Owner, k.Economy.UpgradePrice(u.Def(), other)) }, s.Effect)
	return s
}

var noPartner = &world.Reason{Key: "Cantfindcoupletarget", Text: "It has no partner nearby."}

// couple joins a rider and a mount. One that is too far off calls the other over.
func couple(k *kit) spell {
	const touch = 128
	partner := func(c *cast, u *unit) bool { return u.Type == k.DataID(0) && u.Owner == c.Owner }
	return spell{
		Aim: ability.NoTarget, Use: ability.Shift, Flags: ability.Physical, Check: ability.Need(partner, noPartner),
		Seek: func(c *cast, caster *unit) *unit {
			for _, u := range k.Nearest(c, caster.Pos, max(k.Area, caster.Sight), defs.TargetPlayer) {
				if partner(c, u) {
					return u
				}
			}
			return nil
		},
		Effect: func(c *cast, mount *unit) {
			rider := k.Caster(c)
			if rider == mount {
				return
			} else if rider.Gap(mount) > touch {
				for option := range k.Abilities.Options(mount) {
					if call := option.Order; option.Unit == k.Unit && option.Range <= touch {
						call.Aim, call.Target = netproto.AimEntity, world.ID(rider.ID)
						_ = k.Orders.Issue(mount, call) // it may be held fast
					}
				}
				return
			}
			if rider.Move == defs.MoveFly {
				rider, mount = mount, rider
			}
			health := (rider.Life + mount.Life) / (rider.MaxLife + mount.MaxLife)
			k.World.RemoveUnit(rider.ID)
			k.Transform(mount, k.Unit, 0)
			regroup(k, mount, health)
		},
	}
}

func decouple(k *kit) spell {
	return spell{Aim: ability.NoTarget, Use: ability.Shift, Flags: ability.Physical, Effect: func(c *cast, mount *unit) {
		health := mount.Life / mount.MaxLife
		k.Transform(mount, k.DataID(1), 0)
		regroup(k, mount, health)
		if rider := k.World.CreateUnit(world.Spawn{Type: k.DataID(0), Owner: c.Owner, Pos: mount.Pos, Facing: mount.Facing}); rider != nil {
			regroup(k, rider, health)
		}
	}}
}

// regroup gives a unit that has just mounted or dismounted a share of its life, and a wait before it does the reverse.
func regroup(k *kit, u *unit, health float32) {
	u.Life = geom.Clamp(float32(u.MaxLife*health), 1, u.MaxLife)
	for _, in := range k.Abilities.Of(u) {
		if l := k.Abilities.Figures(&in.Ref); l.Ability.Code == id("Adec") || l.Ability.Code == id("Acoi") {
			k.Abilities.StartCooldown(u, in.Ability, 0, l.Cooldown)
		}
	}
}
