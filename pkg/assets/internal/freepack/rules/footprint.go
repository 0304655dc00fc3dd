package rules

import (
	"regexp"
	"strconv"
	"strings"
)

// Maps name footprints by the game's standard paths. Most of those spell out a
// size and a style. The rest are drawn here to suit their use, and may differ
// from the game's by a few cells.

var sized = regexp.MustCompile(`^([1-9]\d?)x([1-9]\d?)(.*)$`)

// footprint returns the shape for a lower-case file name without its extension.
func footprint(name string) (shape, bool) {
	if parts := sized.FindStringSubmatch(name); parts != nil {
		width, _ := strconv.Atoi(parts[1])
		height, _ := strconv.Atoi(parts[2])
		return styled(width, height, parts[3]), true
	}
	stem, dead := strings.CutSuffix(name, "death")
	if s, ok := bridge(stem, dead); ok {
		return s, true
	}
	if g, ok := gates[stem]; ok {
		if dead {
			return passage(g.length, gateDepth, gatePost, noBuild).turned(g.degrees), true
		}
		return filled(g.length, gateDepth, solid).turned(g.degrees), true
	}
	for _, family := range families {
		if strings.HasPrefix(name, family.prefix) {
			return family.shape, true
		}
	}
	return shape{}, false
}

func styled(width, height int, style string) shape {
	switch {
	case strings.HasPrefix(style, "unbuildable"), style == "elevatorblockpathdeath":
		return filled(width, height, noBuild)
	case style == "unflyable":
		return filled(width, height, solid|noFly)
	case style == "cyan":
		return filled(width, height, noFly|noBuild)
	case style == "simple" && min(width, height) >= 6, style == "treeoflife":
		return yard(width, height, 2)
	case style == "goldmine":
		return yard(width, height, width/4)
	case style == "round", style == "cross":
		return filled(width, height, solid).notched(2)
	case style == "diag0":
		return filled(width+1, 2, solid).turned(135)
	case style == "diag1":
		return filled(width+1, 2, solid).turned(45)
	case style == "doublecolumn":
		return passage(width, height, height, free)
	}
	return filled(width, height, solid)
}

const gateDepth, gatePost = 4, 4

var gates = map[string]struct{ length, degrees int }{
	"gate1path": {20, 0}, "gate2path": {24, 45}, "gatelarge1path": {32, 0},
	"cavegate1path": {20, 0}, "cavegate2path": {20, 90},
	"rounddoor1path": {16, 0}, "rounddoor2path": {16, 0}, "demongatepath": {20, 0},
}

var bridgeName = regexp.MustCompile(`^(\D+)(\d+)$`)

// bridgeSizes gives the span and the width with railings, in cells.
var bridgeSizes = map[string][2]int{
	"citybridgesmall": {22, 16}, "citybridgelarge": {32, 16}, "citybridgeextralarge": {32, 22},
	"citybridgeextraextralarge": {48, 22}, "treebridge": {32, 16},
	"clifframpstraight": {16, 16}, "stoneclifframp": {16, 16}, "nagastairssmall": {12, 12},
}

// bridge draws a deck between railings. The number in its name turns it
// clockwise from a span between west and east.
func bridge(name string, dead bool) (shape, bool) {
	parts := bridgeName.FindStringSubmatch(name)
	if parts == nil {
		return shape{}, false
	}
	size, ok := bridgeSizes[parts[1]]
	degrees, err := strconv.Atoi(parts[2])
	if !ok || err != nil || degrees%45 != 0 {
		return shape{}, false
	}
	degrees = 270 - degrees%180
	if dead {
		return filled(size[1], size[0], noBuild).turned(degrees), true
	}
	return passage(size[1], size[0], 2, noBuild).turned(degrees), true
}

// families are matched in order, by the start of a name.
var families = []struct {
	prefix string
	shape  shape
}{
	{"undeadnecropolis", yard(16, 16, 2)},
	{"waygate", filled(12, 12, noBuild)},
	{"arcaneobservatory", filled(12, 12, solid)},
	{"cathedral", filled(22, 28, solid).notched(4)},
	{"cave", filled(8, 8, solid)},
	{"cityarch45", passage(28, 6, 6, free).turned(135)},
	{"cityarchangle", passage(28, 6, 6, free).turned(135)},
	{"cityarch", passage(28, 6, 6, free)},
	{"citybridgedestroyed", filled(16, 16, noBuild)},
	{"citybuildinglarge_45", filled(16, 12, solid).turned(45)},
	{"citybuildinglarge_135", filled(16, 12, solid).turned(135)},
	{"citybuildinglarge_90", filled(16, 14, solid)},
	{"citybuildinglarge", filled(14, 16, solid)},
	{"citybuilding3-5", filled(10, 6, solid)},
	{"citybuilding9-11", filled(6, 10, solid)},
	{"citybuilding", filled(10, 10, solid).notched(2)},
	{"cliffcollapse", filled(8, 8, noBuild)},
	{"columnsemicircle", passage(12, 4, 2, free)},
	{"darkportalse", passage(28, 8, 6, noBuild).turned(45)},
	{"darkportalsw", passage(28, 8, 6, noBuild).turned(135)},
	{"doublecolumn45", passage(22, 4, 4, free).turned(45)},
	{"fence135", filled(9, 2, solid).turned(45)},
	{"fence45", filled(9, 2, solid).turned(135)},
	{"shortfence135", filled(5, 2, solid).turned(45)},
	{"forcewall45", filled(20, 3, solid).turned(45)},
	{"forcewall", filled(20, 2, solid)},
	{"largerockspire", filled(12, 12, solid).notched(2)},
	{"log45", filled(8, 4, solid).turned(45)},
	{"stonewall1", filled(10, 2, solid)},
	{"stonewall2", filled(12, 2, solid).turned(135)},
	{"stonewall3", filled(2, 10, solid)},
	{"stonewall4", filled(12, 2, solid).turned(45)},
	{"throne", filled(6, 6, solid)},
}
