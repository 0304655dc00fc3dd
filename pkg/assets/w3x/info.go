package w3x

import "image/color"

// Info is war3map.w3i: the map's description, slots and rule changes.
type Info struct {
	Version       int // of the format, 18 to 33
	Saves         int
	EditorVersion int
	GameVersion   [4]int // major, minor, patch, build; zero before format 27

	Name, Author, Description, SuggestedPlayers string

	// CameraBounds holds x and y of four corners in world units: bottom left,
	// top right, top left, bottom right.
	CameraBounds [8]float32
	// Margins are the widths of the unplayable border in tiles: left, right, bottom, top.
	Margins                       [4]int
	PlayableWidth, PlayableHeight int // tiles

	Flags   MapFlags
	Tileset byte // a letter, such as 'L'

	Loading, Prologue Screen
	DataSet           DataSet
	Fog               Fog
	Weather           ID
	SoundEnvironment  string
	LightTileset      byte // zero: the map's own tileset
	WaterTint         color.NRGBA

	Language     Language
	GraphicsMode int  // bit 0 classic, bit 1 HD
	Expansion    bool // uses the expansion's data, not the base game's
	// Camera distances in world units; zero where the format has none.
	DefaultZoom, MaxZoom, MinZoom int

	Players    []Player
	Forces     []Force
	Upgrades   []UpgradeChange
	Tech       []TechChange
	UnitTables []UnitTable
	ItemTables []ItemTable

	// Truncated is set if the file ends after the players, as in protected maps.
	Truncated bool
}

// MapFlags are the options of a map.
type MapFlags uint32

// The map options.
const (
	HideMinimap MapFlags = 1 << iota
	ModifyAllyPriorities
	Melee
	WasLarge
	MaskedAreasVisible
	FixedPlayerSettings
	CustomForces
	CustomTechtree
	CustomAbilities
	CustomUpgrades
	PropertiesOpened
	CliffShoreWaves
	RollingShoreWaves
	UsesFog
	NeedsExpansion
	ItemClassification
	TintsWater
)

// Language is the language of a map's script.
type Language uint8

// The script languages.
const (
	JASS Language = iota
	Lua
)

// String returns "jass" or "lua".
func (l Language) String() string {
	if l == Lua {
		return "lua"
	}
	return "jass"
}

// DataSet selects the balance tables that a map plays with.
type DataSet uint8

// The data sets. DefaultData means MeleeData if the Melee flag is set, and CustomData if not.
const (
	DefaultData DataSet = iota
	CustomData
	MeleeData
)

// Screen is a loading or prologue screen.
type Screen struct {
	Preset                       int // -1 for none
	Model, Text, Title, Subtitle string
}

// Fog is the distance fog over the terrain.
type Fog struct {
	Style               int // 0 linear, 1 and 2 exponential
	Start, End, Density float32
	Color               color.NRGBA
}

// Controller says who plays a slot.
type Controller uint8

// The controllers.
const (
	NoController Controller = iota
	User
	Computer
	Neutral
	Rescuable
)

// Race is the race of a slot.
type Race uint8

// The races, valued as the script's race constants are.
const (
	SelectableRace Race = iota
	Human
	Orc
	Undead
	NightElf
)

// PlayerSet has bit n set for slot n. Editors also set the bits of unused slots.
type PlayerSet uint32

// Has reports whether the set holds slot.
func (s PlayerSet) Has(slot int) bool { return slot >= 0 && s>>slot&1 != 0 }

// Player is one slot.
type Player struct {
	Slot                                   int
	Controller                             Controller
	Race                                   Race
	FixedStart                             bool
	Name                                   string
	X, Y                                   float32   // the start location
	AllyLow, AllyHigh, EnemyLow, EnemyHigh PlayerSet // start location priorities
}

// ForceFlags are what the players of a force share.
type ForceFlags uint32

// The force options.
const (
	Allied                ForceFlags = 0x01
	AlliedVictory         ForceFlags = 0x02
	SharedVision          ForceFlags = 0x08
	SharedControl         ForceFlags = 0x10
	SharedAdvancedControl ForceFlags = 0x20
)

// Force is a team.
type Force struct {
	Flags   ForceFlags
	Players PlayerSet
	Name    string
}

// UpgradeChange sets one level of an upgrade for some players.
type UpgradeChange struct {
	Players      PlayerSet
	Upgrade      ID
	Level        int // from 0
	Availability int // 0 unavailable, 1 available, 2 researched
}

// TechChange forbids a unit, item or ability to some players.
type TechChange struct {
	Players PlayerSet
	Type    ID
}

// UnitTable is a random group: one row is drawn, and fills every position.
type UnitTable struct {
	Number    int
	Name      string
	Positions []int // 0 unit, 1 building, 2 item
	Rows      []UnitRow
}

// UnitRow is one outcome of a UnitTable, with a type for each position.
type UnitRow struct {
	Chance int // percent
	Types  []ID
}

// ItemTable is a named list of drops; one item is drawn from each set.
type ItemTable struct {
	Number int
	Name   string
	Sets   [][]Choice
}

// Choice is one outcome of a draw.
type Choice struct {
	Type   ID
	Chance int // percent
}

// maxSlots is the number of players, neutral ones included, since patch 1.29.
const maxSlots = 28

func (c *codec) info(in *Info) {
	c.version(&in.Version, 18, 33)
	v := in.Version
	c.ints(&in.Saves, &in.EditorVersion)
	if v >= 27 {
		c.ints(&in.GameVersion[0], &in.GameVersion[1], &in.GameVersion[2], &in.GameVersion[3])
	}
	c.texts(&in.Name, &in.Author, &in.Description, &in.SuggestedPlayers)
	for i := range in.CameraBounds {
		c.floats(&in.CameraBounds[i])
	}
	c.ints(&in.Margins[0], &in.Margins[1], &in.Margins[2], &in.Margins[3], &in.PlayableWidth, &in.PlayableHeight)
	word(c, &in.Flags)
	octet(c, &in.Tileset)
	c.screen(&in.Loading, &in.Loading.Preset, v)
	dataSet := int(in.DataSet)
	c.screen(&in.Prologue, &dataSet, v)
	if !c.writing && v >= 23 {
		in.Expansion = true
		if dataSet == int(CustomData) || dataSet == int(MeleeData) {
			in.DataSet = DataSet(dataSet)
		}
	}
	if v >= 23 {
		c.environment(in)
	}
	if v >= 28 {
		word(c, &in.Language)
	}
	if v >= 29 {
		c.ints(&in.GraphicsMode)
	}
	if v >= 30 {
		c.flag(&in.Expansion)
	}
	if v >= 32 {
		c.ints(&in.DefaultZoom, &in.MaxZoom)
	}
	if v >= 33 {
		c.ints(&in.MinZoom)
	}
	list(c, &in.Players, func(p *Player) { c.player(p, v) })
	if c.err != nil {
		return
	}
	// The script repeats all the rest, so protectors cut it off or spoil it.
	list(c, &in.Forces, func(f *Force) {
		word(c, &f.Flags)
		word(c, &f.Players)
		c.texts(&f.Name)
	})
	c.ruleChanges(in)
	if c.err != nil {
		in.Truncated, c.err = true, nil
	}
}

// screen starts with a number: the preset for loading, the data set for the prologue.
func (c *codec) screen(s *Screen, number *int, version int) {
	c.ints(number)
	if version >= 23 {
		c.texts(&s.Model)
	}
	c.texts(&s.Text, &s.Title, &s.Subtitle)
}

func (c *codec) environment(in *Info) {
	c.ints(&in.Fog.Style)
	c.floats(&in.Fog.Start, &in.Fog.End, &in.Fog.Density)
	c.color(&in.Fog.Color)
	if in.Version >= 25 {
		c.id(&in.Weather)
	}
	c.texts(&in.SoundEnvironment)
	octet(c, &in.LightTileset)
	c.color(&in.WaterTint)
}

func (c *codec) player(p *Player, version int) {
	if c.ints(&p.Slot); p.Slot < 0 || p.Slot >= maxSlots {
		c.fail("player slot %d is not between 0 and %d", p.Slot, maxSlots-1)
	}
	if word(c, &p.Controller); p.Controller > Rescuable {
		p.Controller = NoController
	}
	if word(c, &p.Race); p.Race > NightElf {
		p.Race = SelectableRace
	}
	c.flag(&p.FixedStart)
	c.texts(&p.Name)
	c.floats(&p.X, &p.Y)
	word(c, &p.AllyLow)
	word(c, &p.AllyHigh)
	if version >= 31 {
		word(c, &p.EnemyLow)
		word(c, &p.EnemyHigh)
	}
}

func (c *codec) ruleChanges(in *Info) {
	list(c, &in.Upgrades, func(u *UpgradeChange) {
		word(c, &u.Players)
		c.id(&u.Upgrade)
		c.ints(&u.Level, &u.Availability)
	})
	list(c, &in.Tech, func(t *TechChange) {
		word(c, &t.Players)
		c.id(&t.Type)
	})
	list(c, &in.UnitTables, func(t *UnitTable) {
		c.ints(&t.Number)
		c.texts(&t.Name)
		list(c, &t.Positions, func(kind *int) { c.ints(kind) })
		list(c, &t.Rows, func(row *UnitRow) {
			c.ints(&row.Chance)
			repeat(c, len(t.Positions), &row.Types, c.id)
		})
	})
	if in.Version >= 24 {
		list(c, &in.ItemTables, func(t *ItemTable) {
			c.ints(&t.Number)
			c.texts(&t.Name)
			list(c, &t.Sets, c.choices)
		})
	}
}

func (c *codec) choices(set *[]Choice) {
	list(c, set, func(choice *Choice) {
		c.id(&choice.Type)
		c.ints(&choice.Chance)
	})
}

func (in *Info) resolve(table Strings) {
	texts := []*string{&in.Name, &in.Author, &in.Description, &in.SuggestedPlayers}
	for _, s := range []*Screen{&in.Loading, &in.Prologue} {
		texts = append(texts, &s.Text, &s.Title, &s.Subtitle)
	}
	for i := range in.Players {
		texts = append(texts, &in.Players[i].Name)
	}
	for i := range in.Forces {
		texts = append(texts, &in.Forces[i].Name)
	}
	for _, text := range texts {
		*text = table.Resolve(*text)
	}
}
