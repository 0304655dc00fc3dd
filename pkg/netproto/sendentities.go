package netproto

// How far a client's extrapolation may stray before it is corrected, in world units.
const (
	onScreenSlack  = 4
	offScreenSlack = 64
)

// How long news may wait, in frames. Waiting merges changes.
const (
	offScreenEvery frame = 4 // an entity off screen is looked at this often
	settleAfter    frame = 6 // a standing entity is then put exactly in place
	slowAfter      frame = 48
)

// fieldSpawn stands for the whole entity.
const fieldSpawn fieldMask = 1 << 63

// slot is a client's place for one entity. It follows an ID from row to row.
type slot struct {
	repair
	index int32
	id    EntityID
	row   int32 // noRow once the entity is out of view
	spawn bool  // the client has not been sent this ID
	free  bool

	sent     Entity // but for its motion, which is in course
	course   course
	seen     Tick  // when it came into view
	waiting  frame // since when it has had news; zero if it has none
	heededTo frame
}

const noRow = -1

// rowState is kept small, since every row is visited on every frame.
type rowState struct {
	slot     *slot
	revision uint32
	privy    bool
	restless bool // it may need sending though its revision stays the same
	far      bool
}

// entitySender decides which entities a client must hear of.
type entitySender struct {
	rows    []rowState
	slots   []*slot
	byID    map[EntityID]*slot
	leaving []*slot // may have no row
	free    []*slot
	scratch Entity // the field tables would move a local to the heap
}

func (s *entitySender) shows(id EntityID) bool {
	sl := s.byID[id]
	return sl != nil && sl.row != noRow
}

func (s *entitySender) heed(id EntityID, until frame) {
	if sl := s.byID[id]; sl != nil && sl.row != noRow {
		sl.heededTo, s.rows[sl.row].far = until, false
	}
}

func (s *entitySender) gather(e *Encoder) {
	scene, viewer := e.view.scene, e.view.viewer.Set()
	if missing := len(scene.Marks) - len(s.rows); missing > 0 {
		s.rows = append(s.rows, make([]rowState, missing)...)
	}
	for row := len(scene.Marks); row < len(s.rows); row++ {
		s.release(row)
	}
	if e.flights.lostAny {
		s.wakeLost()
	}
	rows := s.rows[:len(scene.Marks)]
	for row, mark := range scene.Marks {
		state := &rows[row]
		if mark.Visible&viewer == 0 {
			if state.slot != nil {
				s.release(row)
			}
			continue
		}
		privy := mark.Privy&viewer != 0
		if state.slot != nil && !state.restless && state.revision == mark.Revision && state.privy == privy {
			continue
		}
		// All far rows take their turn on one frame, so that they share datagrams.
		if state.far && e.frame%offScreenEvery != 0 {
			continue
		}
		state.revision, state.privy = mark.Revision, privy
		if id := scene.Entities[row].ID; state.slot == nil || state.slot.id != id {
			s.bind(row, id, scene.Tick)
		}
		s.consider(e, row, state)
	}

	leaving := s.leaving[:0]
	for _, sl := range s.leaving {
		if sl.row == noRow && (!sl.free || sl.lost) && sl.waiting != -e.frame {
			sl.waiting = -e.frame // it may be listed twice
			leaving = append(leaving, sl)
			e.due = append(e.due, dueRecord{rank: e.frame - 1, kind: recordRemove, index: sl.index})
		}
	}
	s.leaving = leaving
}

func (s *entitySender) wakeLost() {
	for _, sl := range s.slots {
		if sl.lost && sl.row == noRow {
			s.leaving = append(s.leaving, sl)
		} else if sl.lost {
			s.rows[sl.row].restless = true
		}
	}
}

func (s *entitySender) release(row int) {
	if sl := s.rows[row].slot; sl != nil {
		sl.row, s.rows[row] = noRow, rowState{revision: s.rows[row].revision, privy: s.rows[row].privy}
		s.leaving = append(s.leaving, sl)
	}
}

func (s *entitySender) bind(row int, id EntityID, now Tick) {
	s.release(row)
	sl := s.byID[id]
	switch {
	case sl == nil:
		sl = s.newSlot(id)
	case sl.row != noRow:
		s.rows[sl.row] = rowState{}
	}
	sl.row, sl.seen, sl.waiting, s.rows[row].slot = int32(row), now, 0, sl
}

func (s *entitySender) newSlot(id EntityID) (sl *slot) {
	if last := len(s.free) - 1; last >= 0 {
		sl, s.free = s.free[last], s.free[:last]
	} else {
		sl = &slot{index: int32(len(s.slots))}
		s.slots = append(s.slots, sl)
	}
	if s.byID == nil {
		s.byID = map[EntityID]*slot{}
	}
	sl.id, sl.spawn, sl.free, sl.heededTo, s.byID[id] = id, true, false, 0, sl
	return sl
}

func (s *entitySender) consider(e *Encoder, row int, state *rowState) {
	sl, now := state.slot, &e.view.scene.Entities[row]
	if now.Flags&privateFlags != 0 {
		s.scratch, now = e.view.entity(row), &s.scratch
	}
	state.far = sl.heededTo < e.frame && !e.focus.covers(now.Motion.At(float64(e.tick)), 0)
	changed, patience := sl.news(now, e.tick, state.far)
	if changed == 0 && !sl.lost {
		sl.waiting, state.restless = 0, sl.course.Speed != 0 || !standing(&now.Motion)
		return
	}
	if state.restless = true; sl.waiting == 0 {
		sl.waiting = e.frame
	}
	if e.frame-sl.waiting < patience && !sl.lost {
		return
	}
	rank := sl.waiting + patience + rankOnScreen
	if state.far && now.Owner == e.view.viewer {
		rank += rankOwn
	} else if state.far {
		rank += rankFar
	}
	e.due = append(e.due, dueRecord{rank, recordUpdate, sl.index, changed})
}

// news is what the client lacks, and how many frames that can wait.
func (sl *slot) news(now *Entity, tick Tick, far bool) (changed fieldMask, patience frame) {
	if sl.spawn {
		return fieldSpawn, 0
	}
	if sl.sent.Motion = now.Motion; sl.sent != *now {
		changed = entityFields.diff(&sl.sent, now)
	}
	slack, later := float32(onScreenSlack), settleAfter
	urgent := changed != 0
	if far {
		slack, later, urgent = offScreenSlack, slowAfter, changed&^slowFields != 0
	}
	motion, still := &now.Motion, standing(&now.Motion)
	switch {
	case sl.course.strays(motion, tick, slack),
		(sl.sent.Flags^now.Flags)&FlagTeleported != 0,
		!far && (still != (sl.course.Speed == 0) || turn(sl.course.Facing, motion.Facing) > facingSlack):
		changed, urgent = changed|fieldMotion, true
	case still && !sl.course.settled(motion):
		changed |= fieldMotion
	}
	if urgent {
		return changed, 0
	}
	return changed, later
}

func (s *entitySender) write(e *Encoder, index int, changed fieldMask) {
	p, sl := &e.packet, s.slots[index]
	sl.waiting = 0
	if sl.row == noRow {
		p.carry(&sl.repair, fieldSpawn)
		p.record(recordRemove)
		p.slot(index)
		if !sl.free {
			delete(s.byID, sl.id)
			sl.free, s.free = true, append(s.free, sl)
		}
		return
	}

	if sl.unacked&(fieldSpawn|fieldMotion) == 0 && !sl.spawn {
		p.motion = &sl.course.Motion
	}
	sl.sent, sl.spawn = e.view.entity(int(sl.row)), false
	coded := &s.scratch
	*coded = sl.sent
	// How long it has walked or fought in fog is hidden. The age of a corpse or a building site shows anyway.
	if name := coded.Animation.Name; name != AnimDeath && name != AnimDecay && name != AnimBirth {
		coded.Animation.Start = max(coded.Animation.Start, sl.seen)
	}
	mask := p.carry(&sl.repair, changed)
	if mask&fieldSpawn != 0 {
		p.record(recordSpawn)
		p.slot(index)
		p.entityID(sl.id)
		mask = entityFields.code(&p.bitCodec, entityFields.diff(&p.baseline, coded)|fieldMotion, coded)
		p.baseline = *coded
	} else {
		p.record(recordUpdate)
		p.slot(index)
		entityFields.code(&p.bitCodec, mask, coded)
	}
	if p.motion = nil; mask&fieldMotion != 0 {
		// A repeat restates the motion, so it is a change of its own.
		sl.course = courseOf(coded.Motion)
		if sl.checkpoint != sl.last {
			sl.recent |= fieldMotion
		}
		sl.unacked |= fieldMotion
	}
}
