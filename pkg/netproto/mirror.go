package netproto

import "iter"

// Mirror is a client's copy of its [View]. The zero value is empty. What its methods return belongs to it, and
// holds until the next update is applied.
type Mirror struct {
	tick            Tick
	viewer          Player
	player          PlayerState
	roster          [MaxPlayers]PlayerInfo
	config          ConfigStrings
	fog             *Fog
	slots           []*Tracked
	byID            map[EntityID]*Tracked
	objects         map[ObjectID]Message
	objectsRevision uint32
	unitUI          *UnitUI
	events          []Event

	intake
	parked      [][]byte // snapshots not yet applied
	fogRevision uint32
	scratch     Entity
}

// Tick is the tick of the newest snapshot.
func (m *Mirror) Tick() Tick { return m.tick }

// Viewer is whose view this is.
func (m *Mirror) Viewer() Player { return m.viewer }

// Player is the viewer's own state.
func (m *Mirror) Player() *PlayerState { return &m.player }

// Roster is what is known of each slot, by [Player].
func (m *Mirror) Roster() *[MaxPlayers]PlayerInfo { return &m.roster }

// Config is a configstring.
func (m *Mirror) Config(id ConfigID) string { return m.config.Get(id) }

// Fog is the viewer's fog, or nil if there is none.
func (m *Mirror) Fog() *Fog { return m.fog }

// Len is the number of known entities.
func (m *Mirror) Len() int { return len(m.byID) }

// Entity finds a known entity, or gives nil.
func (m *Mirror) Entity(id EntityID) *Tracked { return m.byID[id] }

// Entities yields every known entity, in an order that is steady from frame to frame.
func (m *Mirror) Entities() iter.Seq[*Tracked] {
	return func(yield func(*Tracked) bool) {
		for _, e := range m.slots {
			if e != nil && !yield(e) {
				return
			}
		}
	}
}

// Objects holds the script-made state by ID. The revision differs whenever it does; a changed object is a new
// value, so comparing pointers finds it.
func (m *Mirror) Objects() (objects map[ObjectID]Message, revision uint32) {
	return m.objects, m.objectsRevision
}

// UnitUI is the newest answer to a [UnitUIRequest], or nil.
func (m *Mirror) UnitUI() *UnitUI { return m.unitUI }

// TakeEvents returns the events that arrived since the last call.
func (m *Mirror) TakeEvents() []Event {
	events := m.events
	m.events = m.events[:0]
	return events
}
