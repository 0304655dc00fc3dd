package defs

import "strings"

// looksStock reports whether an undefined ID could be one of the game's own types
// of a kind. The editor numbers a map's types from 'h000', so those have a digit second.
func (s *Set) looksStock(kind Kind, id ID) bool {
	if kind > groupKind {
		return true
	}
	name := id.String()
	if len(name) != 4 || !isLetter(name[1]) || strings.TrimFunc(name, isAlphanumeric) != "" {
		return false
	}
	for other := UnitKind; other <= groupKind; other++ {
		if s.Defines(other, id) {
			return false
		}
	}
	switch kind {
	case UnitKind:
		return strings.Contains("hoeunHOEUN", name[:1])
	case ItemKind:
		return name[0] >= 'a' || name[0] == 'I'
	case DestructableKind, DoodadKind:
		return name[0] >= 'A' && name[0] <= 'Z' && name[1] <= 'Z'
	case AbilityKind:
		return name[0] == 'A' || name[0] == 'S'
	case BuffKind:
		return name[0] == 'B' || name[0] == 'X'
	case UpgradeKind:
		return name[0] == 'R'
	}
	return false
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

func isAlphanumeric(r rune) bool { return r < 128 && isLetter(byte(r)) || '0' <= r && r <= '9' }

func isHeroID(id ID) bool { return 'A' <= id>>24 && id>>24 <= 'Z' }

// standInTemplate picks the free pack's template for an undefined stock type,
// from the form of its ID and from what the map's own fields make of it.
func (s *Set) standInTemplate(kind Kind, id ID, own *record) string {
	name := id.String()
	switch {
	case kind == UnitKind && isHeroID(id):
		return "@stand-in-hero"
	case kind == UnitKind:
		for _, key := range []string{"building", "place.footprint", "trains", "researches", "sells.items", "sells.units"} {
			if text := own.text(key, 1); !blank(text) && text != "0" {
				return "@stand-in-building"
			}
		}
	case kind == DestructableKind && len(name) == 4 && name[2] == 't':
		return "@stand-in-tree"
	}
	return "@stand-in"
}
