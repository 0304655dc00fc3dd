package terrain

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
)

// Edit is the new value of one corner. It is plain data, for saves and the wire.
type Edit struct {
	X, Y   int
	Corner w3x.Corner
}

// SetCorner replaces corner (x, y), as scripts do to paint or deform the
// ground. It ignores corners outside the map.
func (t *Terrain) SetCorner(x, y int, c w3x.Corner) {
	if t.Corner(x, y) != c {
		t.edit(x, y, c)
	}
}

func (t *Terrain) edit(x, y int, c w3x.Corner) {
	if x < 0 || y < 0 || x > t.TilesX || y > t.TilesY {
		return
	}
	i := t.index(x, y)
	t.corners[i] = c
	t.version++
	t.editedAt[i] = t.version
	t.updateHeights(x-1, y-1, x+1, y+1)
}

// Version counts the changes so far. What is derived from the terrain is stale once it moves.
func (t *Terrain) Version() uint64 { return t.version }

// EditsSince lists, in row order, the corners that changed after Version
// returned version. Applying EditsSince(0) to a new Terrain restores this one.
func (t *Terrain) EditsSince(version uint64) []Edit {
	if version >= t.version {
		return nil
	}
	var changed []int
	for i, at := range t.editedAt {
		if at > version {
			changed = append(changed, i)
		}
	}
	slices.Sort(changed)
	edits := make([]Edit, len(changed))
	for n, i := range changed {
		edits[n] = Edit{X: i % (t.TilesX + 1), Y: i / (t.TilesX + 1), Corner: t.corners[i]}
	}
	return edits
}

// Apply sets each edit's corner. One that changes nothing still counts as an edit,
// so that a restored terrain lists the same edits as the one that was saved.
func (t *Terrain) Apply(edits []Edit) {
	for _, e := range edits {
		t.edit(e.X, e.Y, e.Corner)
	}
}
