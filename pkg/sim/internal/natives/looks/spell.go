package looks

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// createArt shows one art field of an ability or buff, which each client looks up. The script's effecttype numbers the
// fields as the protocol does.
func (n *Looks) createArt(e world.Effect, source defs.ID, art netproto.Art) vm.Handle {
	if art >= netproto.ArtLightning {
		return 0
	}
	e.Type, e.Art = source, art
	return n.create(e).Handle
}

//ow3:native sim
func (n *Looks) AddSpellEffectById(source defs.ID, art netproto.Art, x, y float32) vm.Handle {
	return n.createArt(n.standing(host.XY(x, y)), source, art)
}

//ow3:native sim
func (n *Looks) AddSpellEffectByIdLoc(source defs.ID, art netproto.Art, at geom.Vec2) vm.Handle {
	return n.createArt(n.standing(at), source, art)
}

//ow3:native sim
func (n *Looks) AddSpellEffectTargetById(source defs.ID, art netproto.Art, to world.ID, point string) vm.Handle {
	return n.createArt(n.attached(to, point), source, art)
}

// GetAbilityEffectById gives the last of a field's entries for an index beyond them.
//
//ow3:native read
func (n *Looks) GetAbilityEffectById(source defs.ID, art netproto.Art, index int) string {
	var fields [netproto.ArtLightning + 1][]string
	if set := n.World.Defs; set.Defines(defs.AbilityKind, source) {
		a := set.Ability(source)
		fields = [...][]string{a.Art.Effect, a.Art.Target, a.Art.Caster, a.Art.Special.Models, a.Art.Area, {a.Missile.Model}, nil}
		for _, id := range a.Art.Lightning {
			fields[netproto.ArtLightning] = append(fields[netproto.ArtLightning], id.String())
		}
	} else if set.Defines(defs.BuffKind, source) {
		b := set.Buff(source)
		fields = [...][]string{b.Effect.Models, b.Target, nil, b.Special.Models, nil, {b.Missile.Model}, {netproto.TypeID(b.Lightning).String()}}
	}
	if art > netproto.ArtLightning || len(fields[art]) == 0 {
		return ""
	}
	return fields[art][min(max(index, 0), len(fields[art])-1)]
}

//ow3:native read
func (n *Looks) GetAbilitySoundById(source defs.ID, looped stage.Enum) string {
	if !n.World.Defs.Defines(defs.AbilityKind, source) {
		return ""
	}
	art := &n.World.Defs.Ability(source).Art
	if looped == 1 {
		return art.LoopSound
	}
	return art.Sound
}
