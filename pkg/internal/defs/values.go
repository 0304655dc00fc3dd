package defs

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
)

// words gives the values of an enumeration or of flags, by lower-case word.
// The game's spellings stand beside ours.
type words map[string]uint32

var targetWords = func() words {
	w := words{}
	for word, flag := range map[string]Targets{
		"none": TargetNone, "ground": TargetGround, "air": TargetAir, "structure": TargetStructure,
		"ward": TargetWard, "item": TargetItem, "tree": TargetTree, "wall": TargetWall,
		"debris": TargetDebris, "decoration": TargetDecoration, "bridge": TargetBridge,
		"terrain": TargetTerrain, "self": TargetSelf, "player": TargetPlayer, "allies": TargetAllies,
		"ally": TargetAllies, "friend": TargetFriend, "neutral": TargetNeutral, "enemies": TargetEnemies,
		"enemy": TargetEnemies, "notself": TargetNotSelf, "vulnerable": TargetVulnerable,
		"invulnerable": TargetInvulnerable, "hero": TargetHero, "nonhero": TargetNonHero,
		"alive": TargetAlive, "dead": TargetDead, "organic": TargetOrganic, "mechanical": TargetMechanical,
		"sapper": TargetSapper, "nonsapper": TargetNonSapper, "ancient": TargetAncient, "nonancient": TargetNonAncient,
	} {
		w[word] = uint32(flag)
		w[word[:min(4, len(word))]] = uint32(flag) // the tables abbreviate
	}
	return w
}()

// inOrder numbers its arguments from zero; each holds the spellings of one value.
func inOrder(spellings ...string) words {
	w := words{}
	for value, spelling := range spellings {
		for word := range strings.FieldsSeq(spelling) {
			w[word] = uint32(value)
		}
	}
	return w
}

// asBits turns each value n into bit n-1, and leaves zero as it is.
func (w words) asBits() words {
	for word, n := range w {
		w[word] = 1 << n >> 1
	}
	return w
}

var enumWords = map[reflect.Type]words{
	reflect.TypeFor[Race]():         inOrder("unknown", "human", "orc", "undead", "nightelf", "demon", "", "other", "creeps", "commoner", "critters", "naga"),
	reflect.TypeFor[AttackType]():   inOrder("spells unknown", "normal", "pierce", "siege", "magic", "chaos", "hero"),
	reflect.TypeFor[DefenseType]():  inOrder("light small", "medium", "heavy large", "fortified fort", "normal", "hero", "divine", "none"),
	reflect.TypeFor[Delivery]():     inOrder("none", "melee normal", "instant", "artillery", "artillery-line aline", "missile", "splash msplash", "bounce mbounce", "line mline"),
	reflect.TypeFor[MoveType]():     inOrder("none", "foot", "fly", "horse", "hover", "float", "amphibious amph").asBits(),
	reflect.TypeFor[RegenType]():    inOrder("never none", "always", "blight", "day", "night"),
	reflect.TypeFor[Attribute]():    inOrder("none", "str", "int", "agi"),
	reflect.TypeFor[Material]():     inOrder("none", "flesh", "metal", "wood", "ethereal", "stone"),
	reflect.TypeFor[ItemClass]():    inOrder("permanent", "charged", "powerup", "artifact", "purchasable", "campaign", "miscellaneous", "unknown"),
	reflect.TypeFor[UpgradeClass](): inOrder("other", "armor", "artillery", "melee", "ranged", "caster"),
	reflect.TypeFor[Corpse]():       inOrder("none", "raisable", "decays", "both"),
}

var flagWords = map[reflect.Type]words{
	reflect.TypeFor[Targets](): targetWords,
	reflect.TypeFor[Class](): inOrder("none", "giant", "undead", "summoned", "mechanical", "worker peon", "sapper",
		"townhall", "tree", "ward", "ancient", "walkable standon", "neutral", "tauren").asBits(),
	reflect.TypeFor[Pathing](): inOrder("none", "", "unwalkable", "unflyable", "unbuildable", "", "blighted",
		"unfloatable unfloat", "unamphibious unamph").asBits(),
}

var boolWords = inOrder("no false off", "yes true on")

// value reads one word, or a number as natives pass it.
func (w words) value(text string) uint32 {
	if v, ok := w[strings.ToLower(strings.TrimSpace(text))]; ok {
		return v
	}
	return uint32(toInt(number(text)))
}

func (w words) flags(text string) (set uint32) {
	for _, word := range list(text) {
		set |= w.value(word)
	}
	return set
}

// blank reports whether text is one of the tables' ways to write nothing.
func blank(text string) bool { return text == "" || text == "-" || text == "_" }

// list splits at commas and drops blanks.
func list(text string) []string {
	var elements []string
	for element := range strings.SplitSeq(text, ",") {
		if element = strings.Trim(element, " \t\""); !blank(element) {
			elements = append(elements, element)
		}
	}
	return elements
}

func parseIDs(text string) []ID {
	var ids []ID
	for _, element := range list(text) {
		if len(element) >= 3 {
			ids = append(ids, w3x.FourCC(element))
		}
	}
	return slices.Clip(ids)
}

// number reads the number at the start of text, as the game does, or gives 0.
func number(text string) float64 {
	text = strings.TrimSpace(text)
	digits := text[:len(text)-len(strings.TrimLeft(text, "+-.0123456789eE"))]
	for digits = digits[:min(len(digits), 64)]; digits != ""; digits = digits[:len(digits)-1] {
		if v, err := strconv.ParseFloat(digits, 64); err == nil {
			return min(max(v, -math.MaxFloat32), math.MaxFloat32)
		}
	}
	return 0
}

func isNumber(text string) bool {
	_, err := strconv.ParseFloat(text, 32)
	return err == nil && strings.Trim(text, "+-.0123456789eE") == ""
}

func toInt(v float64) int { return int(min(max(v, math.MinInt32), math.MaxInt32)) }

func parseHotkey(text string) Hotkey {
	if text == "512" || strings.EqualFold(text, "escape") {
		return Escape
	}
	if r, _ := utf8.DecodeRuneInString(text); r != utf8.RuneError && !blank(text) {
		return Hotkey(unicode.ToUpper(r))
	}
	return 0
}

func first[T any](s []T) T { return nearest(s, 0) }

// nearest returns s[i], the last element if s is shorter, or zero if it is empty.
func nearest[T any](s []T, i int) (element T) {
	if len(s) > 0 {
		element = s[min(max(i, 0), len(s)-1)]
	}
	return element
}
