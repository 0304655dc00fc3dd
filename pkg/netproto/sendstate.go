package netproto

import (
	"errors"
	"slices"
)

// stateBacklog is how much may wait on the reliable lane before objects and unit UI are held back to merge.
const stateBacklog = 96 << 10

// stateSender keeps current what travels on the reliable lane: configstrings, the roster, objects and notices.
type stateSender struct {
	started bool
	needed  uint32 // how many messages have gone that a snapshot may depend on
	scratch []byte

	configs        map[ConfigID]sentConfig
	configRevision uint32
	roster         [MaxPlayers]PlayerInfo

	objects         []sentObject // by row
	objectsRevision uint32
	objectsBehind   bool
}

type sentConfig struct {
	value string
	needs uint32
}

type sentObject struct {
	id       ObjectID
	revision uint32
}

func (s *stateSender) send(e *Encoder, fresh bool) (err error) {
	scene := e.view.scene
	if !s.started || s.configRevision != scene.Config.revision {
		s.sendConfigs(e)
	}
	for i := range scene.Roster {
		if scene.Roster[i] != s.roster[i] {
			s.roster[i] = scene.Roster[i]
			info := scene.Roster[i]
			info.Player = Player(i)
			err = errors.Join(err, e.send(&info))
		}
	}
	if !s.started || s.objectsBehind || s.objectsRevision != scene.ObjectsRevision {
		err = errors.Join(err, s.sendObjects(e))
	}
	for _, notice := range scene.Notices {
		if fresh && notice.Audience.Has(e.view.viewer) {
			err = errors.Join(err, e.send(notice.Message))
		}
	}
	s.started = true
	return err
}

// sendNeeded sends a message that snapshots may depend on, and gives its number among those.
func (s *stateSender) sendNeeded(e *Encoder, m Message) uint32 {
	var err error
	if s.scratch, err = Marshal(s.scratch[:0], m); err != nil {
		return 0
	}
	e.link.Send(s.scratch)
	s.needed++
	return s.needed
}

// refer makes sure that a configstring has been sent.
func (s *stateSender) refer(e *Encoder, id ConfigID) (needs uint32) {
	if id == 0 {
		return 0
	}
	sent := s.configs[id]
	if value := e.view.scene.Config.Get(id); value != sent.value {
		sent = sentConfig{value, s.sendNeeded(e, &configString{id, value})}
	}
	s.configs[id] = sent
	return sent.needs
}

func (s *stateSender) sendConfigs(e *Encoder) {
	if s.configs == nil {
		s.configs = map[ConfigID]sentConfig{}
		for id := range firstFreeConfig {
			s.refer(e, id)
		}
	}
	for id := range s.configs {
		s.refer(e, id)
	}
	s.configRevision = e.view.scene.Config.revision
}

func (s *stateSender) sendObjects(e *Encoder) (err error) {
	scene, viewer := e.view.scene, e.view.viewer
	shown := func(row int) ObjectID {
		if row < len(scene.Objects) && scene.Objects[row].Audience.Has(viewer) {
			return scene.Objects[row].ID
		}
		return 0
	}
	if missing := len(scene.Objects) - len(s.objects); missing > 0 {
		s.objects = append(s.objects, make([]sentObject, missing)...)
	}

	var gone []ObjectID
	for row, sent := range s.objects {
		if sent.id != 0 && sent.id != shown(row) {
			gone = append(gone, sent.id)
			s.objects[row] = sentObject{}
		}
	}
	slices.Sort(gone)
	moved := make([]bool, len(gone))

	s.objectsRevision, s.objectsBehind = scene.ObjectsRevision, false
	for row := range scene.Objects {
		object := &scene.Objects[row]
		current := sentObject{shown(row), object.Revision}
		if current.id == 0 || current == s.objects[row] {
			continue
		}
		if i, found := slices.BinarySearch(gone, current.id); found {
			moved[i] = true // it goes now whatever the backlog, since no row stands for the old copy any more
		} else if s.objectsBehind = s.objectsBehind || e.link.Backlog() > stateBacklog; s.objectsBehind {
			continue
		}
		s.objects[row] = current
		err = errors.Join(err, e.send(&objectUpdate{object.ID, object.Value}))
	}
	for i, id := range gone {
		if !moved[i] {
			err = errors.Join(err, e.send(&objectUpdate{id: id}))
		}
	}
	return err
}
