package stage

import (
	"github.com/ow3-project/ow3/pkg/render/internal/library"
	"github.com/ow3-project/ow3/pkg/render/internal/pose"
)

// A crowd plays the same few sequences over and over. So in a scene of more than
// crowdSize instances, poses are taken at whole steps and kept between frames.
const (
	crowdSize = 256
	crowdStep = 8 // milliseconds

	// The store's limits, which come to about 7 MB. When it is full it starts again.
	crowdPoses  = 8192
	crowdTexels = 300_000
	crowdNodes  = 40_000
)

type crowd struct {
	index  map[crowdKey]int32
	poses  []keptPose
	texels []pose.Texel
	nodes  []pose.Matrix
	frame  int
	full   bool
}

type crowdKey struct{ model, sequence, step int32 }

type keptPose struct {
	data         []pose.Texel
	nodes        []pose.Matrix
	frame, texel int // where it is in the plan of that frame
}

func (c *crowd) beginFrame(stale bool) {
	if c.frame++; stale || c.full {
		clear(c.index)
		c.poses, c.texels, c.nodes, c.full = c.poses[:0], c.texels[:0], c.nodes[:0], false
	}
}

// crowdPose returns a pose from the store, unless there is no room for it.
func (s *Stage) crowdPose(m *library.Model, sequence int, clock pose.Clock) (p posed, ok bool) {
	c := &s.crowd
	if c.index == nil {
		c.index, c.poses = make(map[crowdKey]int32, 2*crowdPoses), make([]keptPose, 0, crowdPoses)
		c.texels, c.nodes = make([]pose.Texel, 0, crowdTexels), make([]pose.Matrix, 0, crowdNodes)
	}
	// Rounding up lets a sequence that has ended reach its last key.
	key := crowdKey{int32(m.ID), int32(sequence), (int32(clock.Frame) - clock.Start + crowdStep - 1) / crowdStep}
	i, known := c.index[key]
	if !known {
		if len(c.poses) == crowdPoses || len(c.texels)+m.Texels() > crowdTexels || len(c.nodes)+len(m.Nodes) > crowdNodes {
			c.full = true
			return p, false
		}
		at := pose.Moment{Clock: clock}
		at.Clock.Frame = float32(min(clock.Start+key.step*crowdStep, clock.End))
		kept, first := keptPose{nodes: c.nodes[len(c.nodes):][:len(m.Nodes)]}, len(c.texels)
		m.Skeleton(&at, kept.nodes)
		c.texels = m.AppendData(c.texels, &at.Clock, kept.nodes)
		if kept.data = c.texels[first:]; m.Emits {
			c.nodes = c.nodes[:len(c.nodes)+len(m.Nodes)]
		}
		i = int32(len(c.poses))
		c.index[key], c.poses = i, append(c.poses, kept)
	}
	kept := &c.poses[i]
	if kept.frame != c.frame {
		kept.frame, kept.texel = c.frame, len(s.Poses)
		s.Poses = append(s.Poses, kept.data...)
	}
	return posed{texel: kept.texel, nodes: kept.nodes, clock: clock}, true
}
