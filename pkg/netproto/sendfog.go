package netproto

const (
	fogEvery    frame = 4  // between looks at the fog
	farFogAfter frame = 32 // how long a change off screen waits
)

// fogSender keeps a client's fog current.
type fogSender struct {
	latest *Fog
	needs  uint32 // the shape's place among the reliable messages
	chunks []fogChunkState
	looked bool
}

type fogChunkState struct {
	repair
	waiting frame
}

func (s *fogSender) gather(e *Encoder) {
	if s.looked && e.frame%fogEvery != 0 {
		return
	}
	s.look(e)
	s.schedule(e)
}

func (s *fogSender) look(e *Encoder) {
	e.view.scene.fogTurn.Lock()
	defer e.view.scene.fogTurn.Unlock()
	fog := e.view.Fog()
	shape := shapeOf(fog)
	reshaped := shape != shapeOf(s.latest)
	if reshaped {
		s.latest = shape.newFog()
		s.chunks = make([]fogChunkState, s.latest.chunks())
		s.needs = e.state.sendNeeded(e, new(shape))
	}
	if s.looked = true; s.latest == nil {
		return
	}
	if reshaped || fog.Revision != s.latest.Revision {
		s.latest.copyChanges(fog, func(chunk int) {
			if c := &s.chunks[chunk]; c.waiting == 0 && reshaped {
				c.waiting = e.frame - farFogAfter - 1<<16 // ahead of all that is off screen, and never zero
			} else if c.waiting == 0 {
				c.waiting = e.frame
			}
		})
	}
}

func (s *fogSender) schedule(e *Encoder) {
	for i := range s.chunks {
		c := &s.chunks[i]
		if c.lost && c.waiting == 0 {
			c.waiting = e.frame
		}
		if c.waiting == 0 {
			continue
		}
		if e.focus.covers(s.latest.chunkCentre(i), s.latest.CellSize*chunkSide/2) {
			e.due = append(e.due, dueRecord{rank: c.waiting, kind: recordFog, index: int32(i)})
		} else if due := c.waiting + farFogAfter; e.frame >= due || c.lost {
			e.due = append(e.due, dueRecord{rank: due + rankOwn, kind: recordFog, index: int32(i)})
		}
	}
}

func (s *fogSender) write(p *packet, chunk int) {
	s.chunks[chunk].waiting = 0
	p.carry(&s.chunks[chunk].repair, 1)
	p.needs = max(p.needs, s.needs)
	p.record(recordFog)
	p.natural(uint64(chunk), 6)
	p.fogChunk(s.latest, chunk, false)
}
