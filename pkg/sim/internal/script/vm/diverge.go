package vm

import (
	"math"
	"slices"
)

// When the viewers disagree on a value that an instruction must examine, the
// running function splits into lanes, one for each group, each with its own
// copy of the registers. The lane that is furthest back always runs next, and
// lanes that meet at one instruction merge again. Code is laid out in source
// order, so they meet right after an expression, at the end of an if or a loop,
// or at the latest on return. Functions that a lane calls run at full speed.

// disagreement lists the groups.
type disagreement []part

func (disagreement) interrupts() {}

// returnedPC places a lane that has returned after all others.
const returnedPC = math.MaxInt

type lane struct {
	viewers   Viewers
	pc        int
	registers []Value // of a lane that has returned, its results
	budget    int64
	// A fresh lane has yet to get past the instruction that split it.
	fresh        bool
	until        int // where the next lane is
	disagreement disagreement
}

type split struct {
	lanes    []*lane
	failures []*raised
	base     int
	depth    int
	size     int
}

// diverge runs the function from m.pc until the audience is together again.
func (m *Machine) diverge(d disagreement) {
	s := &split{base: m.base, depth: m.depth, size: int(m.prog.funcAt(m.pc).Registers)}
	audience, laneDepth, start := m.audience, m.laneDepth, m.pc
	m.splits, m.laneDepth = append(m.splits, s), m.depth
	m.running().blocked++

	m.fork(s, d)
	for len(s.lanes) > 1 || len(s.lanes) == 1 && s.lanes[0].fresh {
		if l := m.nextLane(s); l.fresh || len(s.lanes) > 1 {
			m.advance(s, l)
		}
	}

	m.running().blocked--
	m.splits, m.laneDepth = m.splits[:len(m.splits)-1], laneDepth
	m.setAudience(audience)
	m.base, m.depth = s.base, s.depth
	if len(s.lanes) == 0 {
		m.pc = start + 1
		panic(s.failures[0])
	}
	// Viewers whose lane failed go on with the others: the server has only one
	// world, where the original would have dropped them from the game.
	for _, r := range s.failures {
		m.report(r)
	}
	m.loadLane(s, s.lanes[0])
}

func (m *Machine) fork(s *split, d disagreement) {
	for _, group := range d {
		l := &lane{viewers: group.Viewers, fresh: true}
		m.saveLane(s, l)
		s.lanes = append(s.lanes, l)
	}
}

func (m *Machine) readsTop(pc int) bool {
	in := &m.prog.code[pc]
	return opTraits[in.Op]&readsTop != 0 && in.B == 0
}

func (m *Machine) saveLane(s *split, l *lane) {
	l.pc, l.budget = m.pc, m.budget
	values := m.stack[s.base : s.base+s.size]
	if m.readsTop(m.pc) {
		values = m.stack[s.base:m.top]
	}
	switch in := &m.prog.code[m.pc]; in.Op {
	case OpReturn:
		l.pc, values = returnedPC, values[in.A:in.A+1]
	case OpReturnNone:
		l.pc, values = returnedPC, nil
	case OpReturnMany:
		l.pc, values = returnedPC, values[in.A:][:m.counted(s.base+int(in.A), in.B)]
	}
	l.registers = append(l.registers[:0], values...)
}

func (m *Machine) loadLane(s *split, l *lane) {
	m.pc, m.base, m.depth, m.budget = l.pc, s.base, s.depth, l.budget
	m.top = s.base + copy(m.stack[s.base:], l.registers)
	if l.pc == returnedPC {
		m.pc = pcReturnMany
	}
}

// nextLane returns a fresh lane, or else merges the lanes that are furthest
// back and returns the result.
func (m *Machine) nextLane(s *split) *lane {
	if i := slices.IndexFunc(s.lanes, func(l *lane) bool { return l.fresh }); i >= 0 {
		s.lanes[i].until = 0
		return s.lanes[i]
	}
	slices.SortStableFunc(s.lanes, func(a, b *lane) int { return min(max(a.pc-b.pc, -1), 1) })
	n := 1
	for n < len(s.lanes) && s.lanes[n].pc == s.lanes[0].pc {
		n++
	}
	if n > 1 {
		s.lanes = slices.Replace(s.lanes, 0, n, m.merge(s.lanes[:n]))
	}
	if len(s.lanes) > 1 {
		s.lanes[0].until = s.lanes[1].pc
	}
	return s.lanes[0]
}

func (m *Machine) merge(lanes []*lane) *lane {
	merged, size := &lane{pc: lanes[0].pc, budget: lanes[0].budget}, 0
	for _, l := range lanes {
		merged.viewers |= l.viewers
		merged.budget = min(merged.budget, l.budget)
		size = max(size, len(l.registers))
	}
	for _, l := range lanes { // where lanes have unequal numbers of values
		l.registers = append(l.registers, slices.Repeat([]Value{omitted}, size-len(l.registers))...)
	}
	merged.registers = lanes[0].registers
	var buf [32]part
	for i, first := range merged.registers {
		if slices.ContainsFunc(lanes, func(l *lane) bool { return l.registers[i] != first }) {
			parts := buf[:0]
			for _, l := range lanes {
				parts = m.addParts(parts, l.viewers, l.registers[i])
			}
			merged.registers[i] = m.fromParts(parts)
		}
	}
	return merged
}

// advance runs one lane until it pauses, splits or fails.
func (m *Machine) advance(s *split, l *lane) {
	m.loadLane(s, l)
	m.setAudience(l.viewers)
	o, err := m.run(s.depth, l)
	if o == paused {
		m.saveLane(s, l)
		return
	}
	s.lanes = slices.DeleteFunc(s.lanes, func(other *lane) bool { return other == l })
	if o == diverged {
		m.fork(s, l.disagreement)
	} else {
		s.failures = append(s.failures, err)
	}
}

// runLane steps through the split function one instruction at a time.
func (m *Machine) runLane(depth int, l *lane) outcome {
	for {
		if m.depth > depth {
			m.frames[depth].slow = true // so that its return comes back here
			m.fast(m.prog.code)
			m.step()
			continue
		}
		op := m.prog.code[m.pc].Op
		if op == OpReturn || op == OpReturnNone || op == OpReturnMany || op == OpHalt || !l.fresh && m.pc >= l.until {
			l.fresh = false
			return paused
		}
		// With no budget the hot loop neither calls nor jumps back, so it
		// leaves the shortened code after one instruction.
		budget := m.budget
		m.budget = 0
		stuck := m.fast(m.prog.code[:m.pc+1])
		m.budget = budget
		if !stuck || m.step() != again {
			l.fresh = false
		}
	}
}
