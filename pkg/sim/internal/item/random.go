package item

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/defs"
)

// AnyClass and AnyLevel leave a choice open in RandomItem and RandomCreep.
const (
	AnyClass = defs.ItemUnknown + 1
	AnyLevel = -1
)

// RandomItem draws an item type of a class and level, or gives zero if there is none.
func (s *System) RandomItem(class defs.ItemClass, level int) defs.ID {
	return s.draw(defs.ItemKind, func(id defs.ID) bool {
		def := s.w.Defs.Item(id)
		return def.Random && (class >= AnyClass || def.Class == class) && (level == AnyLevel || def.Level == level)
	})
}

// RandomCreep draws a creep type of a level that lives on the map's tileset, or gives zero.
func (s *System) RandomCreep(level int) defs.ID {
	return s.draw(defs.UnitKind, func(id defs.ID) bool {
		def := s.w.Defs.Unit(id)
		return def.Hostile && !def.IsBuilding && !def.IsHero && !def.Special && !def.Campaign &&
			(level == AnyLevel || def.Level == level) && s.native(def)
	})
}

// RandomBuilding draws a neutral building for the map's tileset, or gives zero.
func (s *System) RandomBuilding() defs.ID {
	return s.draw(defs.UnitKind, func(id defs.ID) bool {
		def := s.w.Defs.Unit(id)
		return def.IsBuilding && def.RandomBuilding && s.native(def)
	})
}

func (s *System) native(def *defs.Unit) bool {
	return slices.ContainsFunc([]byte(def.Tilesets), func(c byte) bool { return c == '*' || c == s.w.Terrain.Tileset })
}

func (s *System) draw(kind defs.Kind, fits func(defs.ID) bool) defs.ID {
	types := slices.DeleteFunc(slices.Clone(s.w.Defs.IDs(kind)), func(id defs.ID) bool { return !fits(id) })
	if len(types) == 0 {
		return 0
	}
	return types[s.w.Rand.Intn(len(types))]
}
