package vm

import (
	"slices"
	"strings"
)

// Watch has Host.Assigned hear of changes to a global from now on. It reports
// false unless the name is a JASS real, or the script is Lua. Other variables
// cost no more than before.
func (m *Machine) Watch(name string) bool {
	i, declared := m.globalIndex[name]
	switch {
	case !declared && m.IsLua():
		i = m.adopt(name)
	case !declared:
		return false
	}
	if g := m.prog.Globals[i]; g.Array || g.Type != TypeReal && g.Type != TypeNothing {
		return false
	}
	if !slices.Contains(m.watched, uint32(i)) {
		m.watched = append(m.watched, uint32(i))
		m.redirect(OpSetGlobal, OpSetWatched, uint32(i))
	}
	return true
}

// adopt moves a field of _G among the JASS globals, with no type, so that
// writes to it take the slow path.
func (m *Machine) adopt(name string) int {
	i := len(m.globals)
	m.globals = append(m.globals, m.envField(name))
	m.prog.Globals = append(m.prog.Globals, Global{Name: strings.Clone(name)})
	m.globalIndex[name] = i
	m.allocated += m.table(m.env).set(m.String(name), box(tagAlias, uint32(i)))
	return i
}

// setGlobal tells the host only of a change that all viewers make alike.
func (m *Machine) setGlobal(i uint32, v Value) {
	old := m.globals[i]
	m.globals[i] = m.overlay(old, v)
	if m.local || m.host.Assigned == nil || !slices.Contains(m.watched, i) {
		return
	}
	if v = m.toLua(v); v.IsNumber() && !RawEqual(v, m.toLua(old)) {
		m.host.Assigned(m.prog.Globals[i].Name, float32(v.Number()))
	}
}

// redirect changes the opcode of each instruction whose K is k.
func (m *Machine) redirect(from, to Op, k uint32) {
	for i := range m.prog.code {
		if in := &m.prog.code[i]; in.Op == from && uint32(in.K) == k {
			in.Op = to
		}
	}
}
