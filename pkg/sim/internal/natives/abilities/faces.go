package abilities

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// Face is which of an ability's buttons is meant.
type Face uint8

// The faces.
const (
	plain Face = iota
	activated
	research
)

// Line is one text of a button.
type Line uint8

// The lines.
const (
	icon Line = iota
	tip
	extended
)

// Caption names one text of one button of an ability. An icon has no level.
type Caption struct {
	Ability defs.ID
	Face    Face
	Line    Line
	Level   int
}

// Axis names the column or the row of one button of an ability.
type Axis struct {
	Ability defs.ID
	Face    Face
	Row     bool
}

// faces is what scripts have changed of whole ability types. Maps often set these for the local player only.
type faces struct {
	Texts  map[Caption]vm.PerViewer[string]
	Places map[Axis]vm.PerViewer[int]
}

func (n *Abilities) keepFaces() {
	n.faces = faces{map[Caption]vm.PerViewer[string]{}, map[Axis]vm.PerViewer[int]{}}
	n.World.Keep("ability faces", &n.faces, nil)
	n.system.Orders.Describe(n.reface)
}

func (n *Abilities) button(id defs.ID, face Face, level int) defs.Button {
	l := n.figures(nil, id, level)
	return [...]defs.Button{l.Button, l.Unbutton, l.Ability.Learn}[face]
}

func (n *Abilities) caption(c Caption) vm.PerViewer[string] {
	if text, changed := n.faces.Texts[c]; changed {
		return text
	}
	b := n.button(c.Ability, c.Face, c.Level)
	return vm.Same([...]string{b.Icon, n.World.Defs.Expand(b.Tip), n.World.Defs.Expand(b.Ubertip)}[c.Line])
}

func (n *Abilities) setCaption(c Caption, text string) {
	if n.World.Defs.Defines(defs.AbilityKind, c.Ability) && c.Level >= 0 && c.Level < len(n.World.Defs.Ability(c.Ability).Levels) {
		now := n.caption(c)
		now.Set(n.VM, n.Text(text))
		n.faces.Texts[c] = now
	}
}

func (n *Abilities) place(a Axis) vm.PerViewer[int] {
	if at, changed := n.faces.Places[a]; changed {
		return at
	} else if a.Row {
		return vm.Same(n.button(a.Ability, a.Face, 0).Y)
	}
	return vm.Same(n.button(a.Ability, a.Face, 0).X)
}

func (n *Abilities) setPlace(a Axis, at int) {
	if n.World.Defs.Defines(defs.AbilityKind, a.Ability) {
		now := n.place(a)
		now.Set(n.VM, at)
		n.faces.Places[a] = now
	}
}

// reface lays a card out again with what scripts have changed.
func (n *Abilities) reface(p *order.Panel) {
	if len(n.faces.Texts)+len(n.faces.Places) == 0 {
		return
	}
	viewer, buttons := int(p.Viewer), p.Buttons
	p.Buttons = p.Buttons[:0]
	for _, b := range buttons {
		id, face, level := defs.ID(b.Type), plain, max(int(b.Level)-1, 0)
		if b.Kind == netproto.ButtonLearn {
			face = research
		} else if b.Flags&netproto.ButtonToggled != 0 {
			face = activated
		}
		for line, text := range [...]*string{icon: &b.Icon, tip: &b.Tip, extended: &b.Text} {
			if changed, ok := n.faces.Texts[Caption{id, face, Line(line), level * min(line, 1)}]; ok {
				*text = changed.For(viewer)
			}
		}
		at := defs.Button{X: int(b.Column), Y: int(b.Row)}
		if x, ok := n.faces.Places[Axis{id, face, false}]; ok {
			at.X = x.For(viewer)
		}
		if y, ok := n.faces.Places[Axis{id, face, true}]; ok {
			at.Y = y.For(viewer)
		}
		p.Add(b, at)
	}
}

//ow3:native read
func (n *Abilities) BlzGetAbilityTooltip(id defs.ID, level int) vm.PerViewer[string] {
	return n.caption(Caption{id, plain, tip, level})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityTooltip(id defs.ID, text string, level int) {
	n.setCaption(Caption{id, plain, tip, level}, text)
}

//ow3:native read
func (n *Abilities) BlzGetAbilityExtendedTooltip(id defs.ID, level int) vm.PerViewer[string] {
	return n.caption(Caption{id, plain, extended, level})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityExtendedTooltip(id defs.ID, text string, level int) {
	n.setCaption(Caption{id, plain, extended, level}, text)
}

//ow3:native read
func (n *Abilities) BlzGetAbilityIcon(id defs.ID) vm.PerViewer[string] {
	return n.caption(Caption{id, plain, icon, 0})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityIcon(id defs.ID, path string) {
	n.setCaption(Caption{id, plain, icon, 0}, path)
}

//ow3:native read
func (n *Abilities) BlzGetAbilityPosX(id defs.ID) vm.PerViewer[int] {
	return n.place(Axis{id, plain, false})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityPosX(id defs.ID, at int) { n.setPlace(Axis{id, plain, false}, at) }

//ow3:native read
func (n *Abilities) BlzGetAbilityPosY(id defs.ID) vm.PerViewer[int] {
	return n.place(Axis{id, plain, true})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityPosY(id defs.ID, at int) { n.setPlace(Axis{id, plain, true}, at) }

//ow3:native read
func (n *Abilities) BlzGetAbilityActivatedTooltip(id defs.ID, level int) vm.PerViewer[string] {
	return n.caption(Caption{id, activated, tip, level})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityActivatedTooltip(id defs.ID, text string, level int) {
	n.setCaption(Caption{id, activated, tip, level}, text)
}

//ow3:native read
func (n *Abilities) BlzGetAbilityActivatedExtendedTooltip(id defs.ID, level int) vm.PerViewer[string] {
	return n.caption(Caption{id, activated, extended, level})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityActivatedExtendedTooltip(id defs.ID, text string, level int) {
	n.setCaption(Caption{id, activated, extended, level}, text)
}

//ow3:native read
func (n *Abilities) BlzGetAbilityActivatedIcon(id defs.ID) vm.PerViewer[string] {
	return n.caption(Caption{id, activated, icon, 0})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityActivatedIcon(id defs.ID, path string) {
	n.setCaption(Caption{id, activated, icon, 0}, path)
}

//ow3:native read
func (n *Abilities) BlzGetAbilityActivatedPosX(id defs.ID) vm.PerViewer[int] {
	return n.place(Axis{id, activated, false})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityActivatedPosX(id defs.ID, at int) {
	n.setPlace(Axis{id, activated, false}, at)
}

//ow3:native read
func (n *Abilities) BlzGetAbilityActivatedPosY(id defs.ID) vm.PerViewer[int] {
	return n.place(Axis{id, activated, true})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityActivatedPosY(id defs.ID, at int) {
	n.setPlace(Axis{id, activated, true}, at)
}

//ow3:native read
func (n *Abilities) BlzGetAbilityResearchTooltip(id defs.ID, level int) vm.PerViewer[string] {
	return n.caption(Caption{id, research, tip, level})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityResearchTooltip(id defs.ID, text string, level int) {
	n.setCaption(Caption{id, research, tip, level}, text)
}

//ow3:native read
func (n *Abilities) BlzGetAbilityResearchExtendedTooltip(id defs.ID, level int) vm.PerViewer[string] {
	return n.caption(Caption{id, research, extended, level})
}

//ow3:native local
func (n *Abilities) BlzSetAbilityResearchExtendedTooltip(id defs.ID, text string, level int) {
	n.setCaption(Caption{id, research, extended, level}, text)
}
