package defs

import (
	"cmp"
	"strings"

	"github.com/ow3-project/ow3/pkg/internal/artpath"
)

// freeArt turns a rules value such as ~holy-burst into the path of the free pack's art.
func freeArt(f *field, text string) string {
	words, ok := strings.CutPrefix(text, "~")
	switch {
	case !ok:
	case strings.HasPrefix(f.key, "missile"):
		return artpath.Missile(words)
	case strings.HasSuffix(f.key, "icon"):
		return artpath.CommandIcon(words)
	case f.key == "art.model":
		return artpath.StandIn(words)
	case strings.HasPrefix(f.key, "art."):
		return artpath.Effect(words)
	}
	return text
}

// dress gives a definition the names, art and tips that no layer sets. A map
// that sets one to nothing keeps it so.
func (s *Set) dress(def any) {
	switch def := def.(type) {
	case *Unit:
		def.Art.Look = def.look(def.Art.Look, unitLook(def))
		def.dressModel(&def.Name, &def.Art.Model, def.Art.Look)
		def.dressButton("button", 1, &def.Button, def.Art.Look, def.Name, func() string { return s.unitText(def) })
		def.Art.WalkSpeed, def.Art.RunSpeed = cmp.Or(def.Art.WalkSpeed, def.Speed), cmp.Or(def.Art.RunSpeed, def.Speed)
		def.Hero.ReviveTip = cmp.Or(def.Hero.ReviveTip, "Revive "+def.Name)
		def.Hero.AwakenTip = cmp.Or(def.Hero.AwakenTip, def.Hero.ReviveTip)
	case *Item:
		def.Look = def.look(def.Look, "item")
		def.dressModel(&def.Name, &def.Model, def.Look)
		def.dressButton("button", 1, &def.Button, def.Look, def.Name, func() string { return s.itemText(def) })
		if !def.record.has("description", 1) {
			def.Description = def.Button.Ubertip
		}
	case *Destructable:
		def.Look = def.look(def.Look, "crate")
		def.dressModel(&def.Name, &def.Model, def.Look)
	case *Doodad:
		def.Look = def.look(def.Look, "shrub")
		def.dressModel(&def.Name, &def.Model, def.Look)
	case *Ability:
		s.dressAbility(def)
	case *Buff:
		def.Name = cmp.Or(def.Name, def.record.text("editor-name", 1))
		if !def.record.has("button.icon", 1) {
			def.Icon = artpath.Icon(def.Base.String(), def.Name)
		}
	case *Upgrade:
		for i := range def.Levels {
			l := &def.Levels[i]
			l.Name = cmp.Or(l.Name, def.ID.String())
			def.dressButton("button", i+1, &l.Button, []string{def.Levels[0].Name}, withLevel(l.Name, i+1, len(def.Levels)),
				func() string { return s.upgradeText(def, i+1) })
		}
	}
}

// look falls back on the stock name, and on a word for the whole class.
func (c *Common) look(words []string, class string) []string {
	if len(words) > 0 {
		return words
	}
	stock := record{c.record.kind, c.record.layers[c.record.stockStart():]}
	return append(strings.Fields(strings.ToLower(stock.text("name", 1))), class)
}

func unitLook(u *Unit) string {
	switch {
	case u.IsBuilding:
		return "building"
	case u.Move == MoveFly:
		return "flyer"
	case u.Move == MoveFloat:
		return "ship"
	}
	return "biped"
}

func (c *Common) dressModel(name, model *string, look []string) {
	if !c.record.has("name", 1) {
		*name = c.Base.String()
	}
	if !c.record.has("art.model", 1) {
		*model = artpath.Model(c.Base.String(), look...)
	}
}

func (c *Common) dressButton(group string, level int, b *Button, look []string, tip string, text func() string) {
	if !c.record.has(group+".icon", level) {
		b.Icon = artpath.Icon(c.Base.String(), look...)
	}
	if !c.record.has(group+".tip", level) {
		b.Tip = tip
	}
	if !c.record.has(group+".text", level) {
		b.Ubertip = text()
	}
}

func (s *Set) dressAbility(a *Ability) {
	if !a.record.has("name", 1) {
		a.Name = a.Base.String()
	}
	look := a.look(nil, "")
	for i := range a.Levels {
		l := &a.Levels[i]
		text := func() string { return s.abilityText(l) }
		a.dressButton("button", l.Number, &l.Button, look, withLevel(a.Name, l.Number, len(a.Levels)), text)
		a.dressButton("undo", l.Number, &l.Unbutton, look, a.Name+" (end)", text)
	}
	a.dressButton("learn", 1, &a.Learn, look, "Learn "+a.Name+" (level %d)", func() string { return s.learnText(a) })
}
