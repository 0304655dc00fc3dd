package defs

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/ow3-project/ow3/pkg/assets/slk"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
)

// tableFiles names one kind's tables, in both of the game's layouts.
type tableFiles struct {
	sheets []string
	funcs  []string // profiles that hold rules
	extras []string // profiles that hold texts and skins
}

func perRace(suffix string, more ...string) (names []string) {
	for _, race := range append([]string{"campaign", "human", "neutral", "nightelf", "orc", "undead"}, more...) {
		names = append(names, "units/"+race+suffix+".txt")
	}
	return names
}

var tableNames = [kindCount]tableFiles{
	UnitKind: {
		[]string{"units/unitdata.slk", "units/unitbalance.slk", "units/unitweapons.slk", "units/unitabilities.slk", "units/unitui.slk"},
		perRace("unitfunc"),
		append(perRace("unitstrings"), "units/unitskin.txt", "units/unitweaponsfunc.txt", "units/unitweaponsskin.txt", "units/unitskinstrings.txt"),
	},
	ItemKind: {
		[]string{"units/itemdata.slk"}, []string{"units/itemfunc.txt"},
		[]string{"units/itemstrings.txt", "units/itemskin.txt", "units/itemskinstrings.txt"},
	},
	DestructableKind: {sheets: []string{"units/destructabledata.slk"}, extras: []string{"units/destructableskin.txt"}},
	DoodadKind:       {sheets: []string{"doodads/doodads.slk"}, extras: []string{"doodads/doodadskins.txt"}},
	AbilityKind: {
		[]string{"units/abilitydata.slk"}, perRace("abilityfunc", "common", "item"),
		append(perRace("abilitystrings", "common", "item"), "units/abilityskin.txt", "units/abilityskinstrings.txt"),
	},
	BuffKind:      {sheets: []string{"units/abilitybuffdata.slk"}, funcs: perRace("abilityfunc", "common", "item")},
	UpgradeKind:   {[]string{"units/upgradedata.slk"}, perRace("upgradefunc"), append(perRace("upgradestrings"), "units/upgradeskin.txt")},
	constantsKind: {extras: []string{"units/miscgame.txt", "units/miscdata.txt", "ui/miscdata.txt"}},
	tileKind:      {sheets: []string{"terrainart/terrain.slk"}},
}

// tables is what the search path holds of the game's own data files.
type tables struct {
	sheets [kindCount][]*slk.Table
	// complete says that no table of a kind is missing, so what they omit is empty.
	complete [kindCount]bool
	// sections holds the profiles' sections by lower-case name; all kinds share them.
	sections map[string][]profileSection
	// editorText resolves the names of scenery, which are keys into the editor's strings.
	editorText func() map[string]string
	// strings resolves the TRIGSTR references in tables that the map imports.
	strings w3x.Strings
}

type profileSection struct {
	name   string
	values map[string]string
}

// readOptional gives nil for a file that is not there, and a slice that is not nil for an empty one.
func readOptional(files fs.FS, name string) ([]byte, error) {
	data, err := fs.ReadFile(files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if data == nil {
		data = []byte{}
	}
	return data, err
}

func readTables(files fs.FS) (*tables, error) {
	t := &tables{sections: map[string][]profileSection{}}
	var profiles []string
	for kind, names := range tableNames {
		for _, name := range names.sheets {
			data, err := readOptional(files, name)
			if err != nil {
				return nil, err
			}
			if len(bytes.TrimSpace(data)) == 0 {
				continue
			}
			sheet, err := slk.ReadTable(data)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			t.sheets[kind] = append(t.sheets[kind], sheet)
		}
		profiles = slices.Concat(profiles, names.funcs, names.extras)
	}

	// The first value of a key counts, so the map's own files go first.
	found := map[string]bool{}
	for _, own := range []bool{true, false} {
		for _, name := range profiles {
			if found[name] || isOverride(files, name) != own {
				continue
			}
			data, err := readOptional(files, name)
			if err != nil {
				return nil, err
			}
			found[name] = data != nil
			t.addProfile(slk.ReadProfile(data))
		}
	}
	for kind, names := range tableNames {
		t.complete[kind] = len(names.funcs) > 0 && len(t.sheets[kind]) == len(names.sheets) &&
			!slices.ContainsFunc(names.funcs, func(name string) bool { return !found[name] })
	}
	t.editorText = sync.OnceValue(func() map[string]string { return readEditorText(files) })
	return t, nil
}

func (t *tables) addProfile(profile slk.Profile) {
	names := make([]string, 0, len(profile))
	for name := range profile {
		names = append(names, name)
	}
	slices.Sort(names)
	for _, name := range names {
		folded := strings.ToLower(name)
		t.sections[folded] = append(t.sections[folded], profileSection{name, profile[name]})
	}
}

func readEditorText(files fs.FS) map[string]string {
	texts := map[string]string{}
	for _, name := range []string{"ui/worldeditstrings.txt", "ui/worldeditgamestrings.txt"} {
		data, _ := readOptional(files, name) // without them scenery keeps the free pack's names
		for key, text := range slk.ReadProfile(data)["WorldEditStrings"] {
			if strings.HasPrefix(key, "westring_dest") || strings.HasPrefix(key, "westring_dood") {
				texts[strings.Clone(key)] = strings.Clone(strings.Trim(text, `"`))
			}
		}
	}
	return texts
}

func (t *tables) hasRow(kind Kind, name string) bool {
	return slices.ContainsFunc(t.sheets[kind], func(sheet *slk.Table) bool { return sheet.Has(name) })
}

// layer returns the tables' values of one type.
func (t *tables) layer(kind Kind, name string) *tableLayer {
	l := &tableLayer{tables: t, kind: kind, row: name, complete: t.complete[kind] && t.hasRow(kind, name)}
	if kind == constantsKind {
		name = "Misc"
	}
	for _, s := range t.sections[strings.ToLower(name)] {
		// A section in the wrong case counts, unless it belongs to another type.
		other := false
		for k := range t.sheets {
			other = other || s.name != name && t.hasRow(Kind(k), s.name)
		}
		if s.name == name || !other && (kind == constantsKind || t.hasRow(kind, name)) {
			l.sections = append(l.sections, s.values)
		}
	}
	return l
}

type tableLayer struct {
	tables   *tables
	kind     Kind
	row      string
	sections []map[string]string
	complete bool
}

func (l *tableLayer) lookup(f *field, level int) (string, bool) {
	if f.column == "" {
		return "", false
	}
	text, ok := l.value(f, level)
	if strings.HasPrefix(text, "WESTRING_") {
		text = l.tables.editorText()[strings.ToLower(text)]
	}
	if blank(text) {
		// Names and art that the tables lack are better taken from the free pack than left out.
		cosmetic := f.key == "name" || f.key == "art.model" || f.key == "button.icon" || f.key == "code"
		return "", (ok || l.complete) && !cosmetic
	}
	return l.tables.strings.Resolve(text), true
}

func (l *tableLayer) value(f *field, level int) (string, bool) {
	switch f.mark {
	case '*':
		return l.levelledCell(f.column, level)
	case '^':
		if level > 1 {
			return l.profile(f.column + strconv.Itoa(level-1))
		}
		return l.profile(f.column)
	}
	text, inSheet := l.cell(f.column)
	if f.key == "name" && l.kind == UnitKind {
		text = "" // the unit sheet's "name" is the one that scripts use
	}
	if !blank(text) {
		return text, true
	}
	text, ok := l.profile(f.column)
	switch {
	case f.element == levelElement:
		text = nearest(slk.Split(text), level-1)
	case f.element != wholeValue:
		text = nearest(slk.Split(text), f.element)
	case strings.HasPrefix(text, `"`):
		text = strings.Join(slk.Split(text), ",")
	}
	return text, ok || inSheet
}

// levelledCell reads a column such as Cool2. Levels that the type does not have
// repeat the last one that is filled in.
func (l *tableLayer) levelledCell(column string, level int) (string, bool) {
	if l.kind == DoodadKind {
		if text, ok := l.cell(fmt.Sprintf("%s%02d", column, level)); ok {
			return text, true
		}
		text, ok := l.profile(column)
		return nearest(slk.Split(text), level-1), ok
	}
	levels, _ := l.cell("levels")
	for n := min(level, maxSheetLevels); n >= 1; n-- {
		text, ok := l.cell(column + strconv.Itoa(n))
		if ok && (!blank(text) || n <= max(toInt(number(levels)), 1)) {
			return text, true
		}
	}
	return "", false
}

// maxSheetLevels is more levels than any tool writes columns for; the game reads 4 or 6.
const maxSheetLevels = 16

func (l *tableLayer) cell(column string) (string, bool) {
	for _, sheet := range l.tables.sheets[l.kind] {
		if text, ok := sheet.Get(l.row, column); ok {
			return text, true
		}
	}
	return "", false
}

// profile prefers a key's value for classic graphics, which are the ones we draw.
func (l *tableLayer) profile(key string) (string, bool) {
	for _, values := range l.sections {
		if text, ok := values[key+":sd"]; ok {
			return text, true
		}
		if text, ok := values[key]; ok {
			return text, true
		}
	}
	return "", false
}
