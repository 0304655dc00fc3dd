package scenery

import (
	"strings"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// Doodads is the natives that animate the map's doodads.
type Doodads struct {
	*stage.Stage
	state struct{ Poses map[int]*pose } // by index in the map's file
	sheet *stage.Sheet
}

type pose struct {
	ID   netproto.ObjectID
	Pose vm.PerViewer[netproto.DoodadPose]
}

func bindDoodads(s *stage.Stage) {
	n := &Doodads{Stage: s}
	s.World.Keep("script doodads", &n.state, nil)
	n.sheet = s.NewSheet(func() {
		for i := range s.Map.Doodads {
			if p := n.state.Poses[i]; p != nil {
				stage.PutEach(n.sheet, p.ID, netproto.Everyone, &p.Pose)
			}
		}
	})
	s.Bind(n.Natives())
}

func (n *Doodads) animate(index int, words string) {
	if n.state.Poses == nil {
		n.state.Poses = map[int]*pose{}
	}
	if n.state.Poses[index] == nil {
		n.state.Poses[index] = &pose{n.NewID(), vm.Same(netproto.DoodadPose{Index: uint32(index)})}
	}
	stage.Edit(n.sheet, &n.state.Poses[index].Pose, func(p *netproto.DoodadPose) {
		switch words = strings.ToLower(n.Label(words)); words {
		case "hide", "show":
			p.Hidden = words == "hide"
		case "soundon", "soundoff":
			n.Warn("a doodad's sound cannot be switched")
		default:
			p.Animation, p.Start = words, n.World.Tick
		}
	})
}

//ow3:native local
func (n *Doodads) SetDoodadAnimation(x, y, radius float32, kind defs.ID, nearestOnly bool, words string, _ bool) {
	nearest := -1
	for i := range n.Map.Doodads {
		d := &n.Map.Doodads[i]
		if d.Type != kind {
			continue
		}
		if away := host.XY(x, y).Dist(geom.Vec2{X: d.X, Y: d.Y}); away <= radius && nearestOnly {
			nearest, radius = i, away
		} else if away <= radius {
			n.animate(i, words)
		}
	}
	if nearest >= 0 {
		n.animate(nearest, words)
	}
}

//ow3:native local
func (n *Doodads) SetDoodadAnimationRect(area geom.Rect, kind defs.ID, words string, _ bool) {
	for i := range n.Map.Doodads {
		if d := &n.Map.Doodads[i]; d.Type == kind && area.Contains(geom.Vec2{X: d.X, Y: d.Y}) {
			n.animate(i, words)
		}
	}
}
