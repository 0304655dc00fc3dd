package w3x

import "slices"

// Placement is what placed doodads and units have in common.
type Placement struct {
	Type      ID
	Skin      ID // equals Type unless the author chose another
	Variation int
	X, Y, Z   float32
	Facing    float32 // radians, anticlockwise from east
	Scale     [3]float32
	ItemTable int        // the Number of one of Info.ItemTables, or -1
	Drops     [][]Choice // one item is drawn from each set
	EditorID  int
}

// Doodad is a doodad or a destructable of war3map.doo. Only the object data
// tells which of the two its type is.
type Doodad struct {
	Placement
	Flags DoodadFlags
	Life  uint8 // percent
}

// DoodadFlags are the options of a placed doodad.
type DoodadFlags uint8

// The doodad options.
const (
	// InBorder marks a doodad that stands in unplayable ground.
	InBorder DoodadFlags = 1 << iota
	// Unscripted is clear on destructables that the map's script creates
	// itself; creating those from this file as well would double them.
	Unscripted
	// FixedZ marks a height that does not follow the ground.
	FixedZ
)

// TerrainDoodad is a doodad that replaces tiles, such as a city cliff.
type TerrainDoodad struct {
	Type      ID
	Variation int
	X, Y      int // in tiles
}

// StartLocation is the type of the placed "unit" that marks where a player starts.
const StartLocation ID = 's'<<24 | 'l'<<16 | 'o'<<8 | 'c'

// Unit is a unit, item or start location of war3mapUnits.doo. Only the editor
// reads that file: in a game the script creates them.
type Unit struct {
	Placement
	// Owner is a slot from 0 to 27. Load moves the neutral slots 12 to 15 of
	// older maps to 24 to 27.
	Owner      int
	Life, Mana int     // percent and points; -1 for the default
	Gold       int     // in a mine
	Acquire    float32 // range; -1 normal, -2 camp
	HeroLevel  int
	// Attributes; zero for the default.
	Strength, Agility, Intelligence int
	Inventory                       []CarriedItem
	Abilities                       []UnitAbility
	Random                          RandomType
	Color                           int // -1 for the owner's
	WaygateRegion                   int // the Number of a region, or -1
}

// CarriedItem is an item in a placed hero's inventory.
type CarriedItem struct {
	Slot int
	Type ID
}

// UnitAbility is the state of one ability of a placed unit.
type UnitAbility struct {
	Type     ID
	Autocast bool
	Level    int
}

// RandomType says how the types 'uDNR', 'bDNR' and 'iDNR' are drawn.
type RandomType struct {
	Kind            RandomKind
	Level, Class    int // RandomByLevel; level -1 is any
	Table, Position int // RandomFromTable
	Choices         []Choice
}

// RandomKind selects the fields of a RandomType that count.
type RandomKind int8

// The ways to draw a type.
const (
	NotRandom RandomKind = iota - 1
	RandomByLevel
	RandomFromTable
	RandomFromChoices
)

// extras are the fields that later editors added to the placement files. The
// header does not reliably tell which are there.
type extras struct {
	tables bool // item tables and hero attributes, from the expansion
	skins  bool // from patch 1.32
}

// withAnyExtras lists each form of layout, for decodeEither.
func withAnyExtras[T any](layout func(*codec, *T, extras)) (layouts []func(*codec, *T)) {
	for _, e := range []extras{{true, true}, {true, false}, {false, false}, {false, true}} {
		layouts = append(layouts, func(c *codec, v *T) { layout(c, v, e) })
	}
	return layouts
}

func (c *codec) placementHeader() {
	c.magic("W3do")
	version, subversion := 8, 11
	c.version(&version, 7, 8)
	c.ints(&subversion)
}

func (c *codec) placement(p *Placement, e extras) {
	c.id(&p.Type)
	c.ints(&p.Variation)
	c.floats(&p.X, &p.Y, &p.Z, &p.Facing, &p.Scale[0], &p.Scale[1], &p.Scale[2])
	if e.skins {
		c.id(&p.Skin)
	}
	if !c.writing && p.Skin == 0 {
		p.Skin = p.Type
	}
}

func (c *codec) drops(p *Placement, e extras) {
	if e.tables {
		c.ints(&p.ItemTable)
	} else {
		p.ItemTable = -1
	}
	list(c, &p.Drops, c.choices)
}

type doodadFile struct {
	doodads []Doodad
	terrain []TerrainDoodad
}

func (c *codec) doodads(f *doodadFile, e extras) {
	c.placementHeader()
	list(c, &f.doodads, func(d *Doodad) {
		c.placement(&d.Placement, e)
		octet(c, &d.Flags)
		octet(c, &d.Life)
		if e.tables {
			c.drops(&d.Placement, e)
		} else {
			d.ItemTable = -1
		}
		c.ints(&d.EditorID)
	})
	if !c.writing && len(c.data) == 0 {
		return // some tools leave out the second list
	}
	c.pad(4) // its format, always 0
	list(c, &f.terrain, func(d *TerrainDoodad) {
		c.id(&d.Type)
		c.ints(&d.Variation, &d.X, &d.Y)
	})
}

func (c *codec) units(units *[]Unit, e extras) {
	c.placementHeader()
	list(c, units, func(u *Unit) {
		c.placement(&u.Placement, e)
		flags := Unscripted // as the editor writes it for every unit
		octet(c, &flags)
		if c.ints(&u.Owner); u.Owner < 0 || u.Owner >= maxSlots {
			c.fail("a unit's owner, %d, is not between 0 and %d", u.Owner, maxSlots-1)
		}
		c.pad(2)
		c.ints(&u.Life, &u.Mana)
		c.drops(&u.Placement, e)
		c.ints(&u.Gold)
		c.floats(&u.Acquire)
		c.ints(&u.HeroLevel)
		if e.tables {
			c.ints(&u.Strength, &u.Agility, &u.Intelligence)
		}
		list(c, &u.Inventory, func(item *CarriedItem) {
			c.ints(&item.Slot)
			c.id(&item.Type)
		})
		list(c, &u.Abilities, func(a *UnitAbility) {
			c.id(&a.Type)
			c.flag(&a.Autocast)
			c.ints(&a.Level)
		})
		c.randomType(&u.Random)
		c.ints(&u.Color, &u.WaygateRegion, &u.EditorID)
	})
}

func (c *codec) randomType(r *RandomType) {
	switch word(c, &r.Kind); r.Kind {
	case RandomByLevel:
		packed := r.Level&0xFFFFFF | r.Class<<24 // the level is signed
		if c.ints(&packed); !c.writing {
			r.Level, r.Class = int(int32(packed)<<8>>8), packed>>24&0xFF
		}
	case RandomFromTable:
		c.ints(&r.Table, &r.Position)
	case RandomFromChoices:
		c.choices(&r.Choices)
	}
}

// moveNeutrals renumbers the neutral owners of a 12-player map. It goes by the
// slots in use, as the info file may come from another editor than the units.
func moveNeutrals(units []Unit, players []Player) {
	const oldNeutral, oldSlots = 12, 16
	if slices.ContainsFunc(players, func(p Player) bool { return p.Slot >= oldNeutral }) ||
		slices.ContainsFunc(units, func(u Unit) bool { return u.Owner >= oldSlots }) {
		return
	}
	for i := range units {
		if units[i].Owner >= oldNeutral {
			units[i].Owner += maxSlots - oldSlots
		}
	}
}
