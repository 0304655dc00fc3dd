package rules

import "testing"

// crosses reports whether the line through a shape's centre in a direction is walkable.
func crosses(s shape, dx, dy float64) bool {
	for step := -float64(s.width)/2 + 0.5; step < float64(s.width)/2; step++ {
		if s.at(step*dx, step*dy)&noWalk != 0 {
			return false
		}
	}
	return true
}

func TestPassagesRunTheRightWay(t *testing.T) {
	for name, way := range map[string][2]float64{
		"citybridgelarge0": {1, 0}, "citybridgesmall90": {0, 1}, "citybridgesmall45": {1, -1},
		"citybridgelarge135": {1, 1}, "gate1pathdeath": {0, 1}, "cityarch": {0, 1},
	} {
		s, ok := footprint(name)
		if !ok || !crosses(s, way[0], way[1]) || crosses(s, -way[1], way[0]) {
			t.Errorf("%s should be open along %v only", name, way)
		}
	}
	if gate, _ := footprint("gate1path"); crosses(gate, 0, 1) {
		t.Error("a closed gate is open")
	}
}

func TestOnlyKnownFormsAreMade(t *testing.T) {
	for name, want := range map[string]bool{
		"pathtextures/6x8default.tga": true, "pathtextures/0x0default.tga": false,
		"pathtextures/mine.tga": false, "rules/base.txt": true, "rules/mod.txt": false,
	} {
		if _, ok := Open(name); ok != want {
			t.Errorf("%s: found is %v", name, ok)
		}
	}
}
