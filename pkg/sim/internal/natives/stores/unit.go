package stores

import (
	"encoding/json"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/item"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/stats"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// storedUnit is what a unit takes from one level to the next. A cache holds it as JSON, under these names.
type storedUnit struct {
	Type       defs.ID                `json:"type"`
	Name       string                 `json:"name,omitempty"`
	XP         int32                  `json:"xp,omitempty"`
	Points     int32                  `json:"points,omitempty"`
	Attributes [3]int32               `json:"attributes"` // strength, agility, intelligence
	Skills     []storedSkill          `json:"skills,omitempty"`
	Items      [item.Slots]storedItem `json:"items"`
}

type storedSkill struct {
	Ability defs.ID `json:"ability"`
	Level   int32   `json:"level"`
}

type storedItem struct {
	Type    defs.ID `json:"type,omitempty"`
	Charges int32   `json:"charges,omitempty"`
}

//ow3:native sim
func (n *Stores) StoreUnit(c *cache, mission, key string, u *world.Unit) bool {
	own := n.Stats.Of(u).Own
	s := storedUnit{Type: u.Type, Name: u.Name, Attributes: [3]int32{own.Str, own.Agi, own.Int}}
	if row := n.Heroes.Of(u); row != nil {
		s.XP, s.Points = row.XP, row.Points
		for _, skill := range row.Skills {
			s.Skills = append(s.Skills, storedSkill(skill))
		}
	}
	for slot := range s.Items {
		if it := n.Items.InSlot(u, slot); it != nil {
			s.Items[slot] = storedItem{it.Type, it.Charges}
		}
	}
	encoded, err := json.Marshal(s)
	return err == nil && c.Cells.put(n, fold(mission), fold(key), unitKind, text(vm.Some(string(encoded))))
}

//ow3:native sim
func (n *Stores) RestoreUnit(c *cache, mission, key string, owner world.Player, x, y, facing float32) *world.Unit {
	var s storedUnit
	if json.Unmarshal([]byte(get(c.Cells, fold(mission), fold(key), unitKind, value.text).Value.Text), &s) != nil {
		return nil
	}
	u := n.World.CreateUnit(world.Spawn{Type: s.Type, Owner: owner, Pos: host.XY(x, y), Facing: natives.Facing(facing)})
	if u == nil {
		return nil
	}
	if row := n.Heroes.Of(u); row != nil {
		u.Name = s.Name
		n.Heroes.AddXP(u, s.XP, false)
		for _, skill := range s.Skills {
			for learned := int32(0); learned < skill.Level && u.Alive(); learned++ {
				if row.Points = 1; n.Heroes.Learn(u, skill.Ability) != nil {
					break
				}
			}
		}
		row.Points = s.Points
		n.Stats.SetAttributes(u, stats.Attributes{Str: s.Attributes[0], Agi: s.Attributes[1], Int: s.Attributes[2]})
	}
	for slot, held := range s.Items {
		if it := n.Items.Create(held.Type, u.Pos); it != nil {
			it.Charges = held.Charges
			n.Items.AddToSlot(u, it, slot)
		}
	}
	u.Life = u.MaxLife
	return n.World.Unit(u.ID)
}
