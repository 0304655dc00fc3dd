package combat

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Hit is damage on its way from a source to a widget. It is plain data: missiles carry it.
type Hit struct {
	world.Damage
	Source world.UnitID // may be gone, or nobody
	Owner  world.Player // of the source; filled in while that exists
	Target world.ID
	Cause  defs.ID // the ability or buff, if no weapon

	Weapon    uint8 // with IsAttack: 0 or 1
	Secondary bool  // splash, a bounce or a spill: not on the unit that was aimed at
	Missed    bool
	Explodes  bool // a unit that it kills leaves no corpse
	// Riders are what Launched hooks attach, such as a poison, for later stages to find.
	Riders [4]Rider
	// Art, if set at Launched, is the ability whose missile is shown in place of the weapon's.
	Art defs.ID
}

// Rider is an ability that travels with a hit.
type Rider struct {
	Ability defs.ID
	Level   int32
}

// Ride attaches a rider, and reports whether there was room.
func (h *Hit) Ride(r Rider) bool {
	for i := range h.Riders {
		if h.Riders[i].Ability == 0 {
			h.Riders[i] = r
			return true
		}
	}
	return false
}

// Stage is a point in a hit's course at which hooks may read or change it.
type Stage uint8

// The stages, in order. The first two are for weapons only, and their Target may be any widget, or nothing for an
// attack on the ground; in the rest it is a unit that was alive when the stage began.
const (
	// Launched follows the roll of the dice: critical strikes, orbs and arrows, a curse's misses.
	Launched Stage = iota
	// Arriving is when the attack reaches the widget that it was aimed at: evasion, deflection.
	Arriving
	// BeforeArmor follows the script's "damaging" event: illusions, berserk, mana shield, spirit link.
	BeforeArmor
	// AfterArmor precedes the script's "damaged" event: hardened skin, anti-magic shell.
	AfterArmor
	// Dealt follows the loss of life and precedes any death: life steal, thorns, cleave, poison, waking up.
	Dealt

	stageCount
)

// maxDepth bounds hits that cause hits, as thorns against thorns would.
const maxDepth = 96

// On adds a hook for the life of the game. Hooks run in the order of these calls. The *Hit is only lent.
func (s *System) On(stage Stage, hook func(*Hit)) { s.hooks[stage] = append(s.hooks[stage], hook) }

func (s *System) lend(h Hit) *Hit {
	if s.depth == len(s.hits) {
		s.hits = append(s.hits, new(Hit))
	}
	lent := s.hits[s.depth]
	s.depth++
	*lent = h
	return lent
}

func (s *System) run(stage Stage, h *Hit) {
	for _, hook := range s.hooks[stage] {
		hook(h)
	}
}

// staged runs one stage on a copy of a hit.
func (s *System) staged(stage Stage, h Hit) Hit {
	lent := s.lend(h)
	s.run(stage, lent)
	s.depth--
	return *lent
}

// Spell is the usual hit of a spell.
func Spell(source world.UnitID, target world.ID, amount float32, kind world.DamageKind, cause defs.ID) Hit {
	return Hit{Damage: world.Damage{Amount: amount, Attack: defs.AttackSpells, Kind: kind}, Source: source, Target: target, Cause: cause}
}

// Damage lands a hit on any widget, and returns the life that it took.
func (s *System) Damage(h Hit) float32 {
	w := s.w
	if source := w.Unit(h.Source); source != nil {
		h.Owner = source.Owner
	} else if h.Source == world.NoUnit {
		h.Owner = world.NeutralPassive
	}
	switch h.Target.Kind() {
	case netproto.KindUnit:
		if s.depth >= maxDepth {
			w.Report(world.LimitReached, "damage caused damage more than 96 deep")
			return 0
		}
		taken := s.damageUnit(s.lend(h))
		s.depth--
		return taken
	case netproto.KindDestructable:
		if d := w.Dest(world.DestID(h.Target)); d != nil && !d.Dead && !d.Invulnerable {
			d.Animation = netproto.Animation{Tags: netproto.TagHit, Start: w.Tick, Speed: 1}
			w.SetDestLife(d, d.Life-h.Amount, h.Source)
			return h.Amount
		}
	case netproto.KindItem:
		if it := w.Item(world.ItemID(h.Target)); it != nil && it.OnGround() && !it.Invulnerable {
			w.SetItemLife(it, it.Life-h.Amount, h.Source)
			return h.Amount
		}
	}
	return 0
}

func (s *System) damageUnit(h *Hit) float32 {
	w := s.w
	u := w.Living(world.UnitID(h.Target))
	if u == nil || u.Has(world.Invulnerable) {
		return 0
	}
	h.Damage = w.Fire(world.Event{Kind: world.UnitDamaging, Unit: u.ID, Player: u.Owner, Other: h.Source, Damage: h.Damage})
	if !u.Alive() || s.immune(u, h.Damage) {
		return 0
	}
	if s.run(BeforeArmor, h); !u.Alive() {
		return 0
	}
	h.Amount = float32(float32(h.Amount*w.Players[h.Owner].HandicapDamage) * s.Factor(u, h.Damage))
	if s.run(AfterArmor, h); !u.Alive() {
		return 0
	}
	h.Amount = w.Fire(world.Event{Kind: world.UnitDamaged, Unit: u.ID, Player: u.Owner, Other: h.Source, Damage: h.Damage}).Amount
	if !u.Alive() || u.Has(world.Invulnerable) {
		return 0
	}
	// Negative damage heals, as maps expect.
	u.Life = geom.Clamp(u.Life-h.Amount, 0, u.MaxLife)
	if h.Amount > 0 {
		s.Rows.At(u.ID).Hurt = w.Tick
		if !w.Allied(h.Owner, u.Owner, world.Passive) {
			s.alarm(u)
		}
	}
	s.run(Dealt, h)
	if u.Alive() && u.Life <= world.DeathThreshold {
		if h.Explodes && !u.Is(world.Structure|world.Hero) && u.Def().Corpse&defs.CorpseRaisable != 0 {
			w.SetFlags(u, world.Explodes, true)
		}
		s.Kill(u.ID, h.Source)
	}
	return h.Amount
}

// Physical reports whether a kind of damage passes magic immunity and misses the ethereal.
func Physical(kind world.DamageKind) bool {
	switch kind {
	case world.DamageNormal, world.DamageEnhanced, world.DamagePoison, world.DamageDisease, world.DamageAcid,
		world.DamageDemolition, world.DamageSlowPoison:
		return true
	}
	return false
}

func universal(kind world.DamageKind) bool {
	return kind == world.DamageUniversal || kind == world.DamageUnknown
}

// Magical reports whether magic immunity stops a kind of damage.
func Magical(kind world.DamageKind) bool { return !Physical(kind) && !universal(kind) }

func (s *System) immune(u *world.Unit, d world.Damage) bool {
	if u.Has(world.MagicImmune) && (Magical(d.Kind) || d.Attack == defs.AttackMagic && s.w.Rules.MagicImmunesResistDamage) {
		return true
	}
	return u.Has(world.Ethereal) && s.etherealFactor(d) == 0
}

func (s *System) etherealFactor(d world.Damage) float32 {
	if d.Attack >= defs.AttackTypeCount {
		return 1
	}
	switch factor := s.w.Rules.EtherealDamage[d.Attack]; {
	case factor == 0 && universal(d.Kind):
		return 1
	case d.Attack == defs.AttackSpells && Physical(d.Kind):
		return 0
	default:
		return factor
	}
}

// Factor is the share of some damage that gets through a unit's defence type, armour and etherealness.
func (s *System) Factor(u *world.Unit, d world.Damage) float32 {
	row, factor := s.stats.Of(u), float32(1)
	if d.Attack < defs.AttackTypeCount {
		factor = s.w.Rules.DamageTable[d.Attack][row.Defense]
	}
	if d.Kind == world.DamageNormal {
		factor = float32(factor * armorFactor(row.Armor, s.w.Rules.ArmorFactor))
	}
	if u.Has(world.Ethereal) {
		factor = float32(factor * s.etherealFactor(d))
	}
	return factor
}

func armorFactor(armor, perPoint float32) float32 {
	const leastArmor = -20
	if armor >= 0 {
		return 1 / (1 + float32(armor*perPoint))
	}
	return 2 - float32(geom.Pow(float64(1-perPoint), float64(-max(armor, leastArmor))))
}
