package netproto

import (
	"errors"
	"fmt"
)

// Reel rebuilds a scene from the frames of a [Recorder], with no simulation. The zero value awaits a key frame.
type Reel struct {
	scene    Scene
	fogs     [MaxViewers]*Fog
	units    []*UnitUI // by row
	revision uint32
}

// Scene is the match as of the last frame. It is the same value throughout, so an encoder can follow it.
func (r *Reel) Scene() *Scene { return &r.scene }

// UnitUI fills ui with what was last recorded of a unit that the viewer can see.
func (r *Reel) UnitUI(viewer Player, unit EntityID, ui *UnitUI) {
	*ui = UnitUI{Unit: unit}
	for row, mark := range r.scene.Marks {
		if e := &r.scene.Entities[row]; e.ID == unit && mark.Visible.Has(viewer) {
			if ui.Type = e.Type; r.units[row] != nil && r.units[row].Unit == unit {
				*ui = *r.units[row]
			}
			return
		}
	}
}

var errFrame = errors.New("its records are malformed")

// Apply advances by one frame. After an error the scene is incomplete until the next key frame.
func (r *Reel) Apply(frame Frame) error {
	var body frameBody
	c := codec{reading: true, buf: frame.Data}
	if body.code(&c); c.err != nil {
		return fmt.Errorf("the frame of tick %d: %w", frame.Tick, c.err)
	}
	s := &r.scene
	r.revision++
	if frame.Key {
		r.fogs, r.units = [MaxViewers]*Fog{}, r.units[:0]
		*s = Scene{Entities: s.Entities[:0], Marks: s.Marks[:0], ObjectsRevision: r.revision, Config: ConfigStrings{revision: s.Config.revision + 1}}
		s.Fog = func(viewer Player) *Fog { return r.fogs[viewer] }
	}
	s.Tick, s.Events, s.Notices = frame.Tick, s.Events[:0], s.Notices[:0]
	rows := int(body.rows)
	s.Entities, s.Marks, r.units = resized(s.Entities, rows), resized(s.Marks, rows), resized(r.units, rows)

	for _, entry := range body.entries {
		if err := r.applyEntry(entry); err != nil {
			return fmt.Errorf("the frame of tick %d: %w", frame.Tick, err)
		}
	}
	if !r.applyRecords(&frameCodec{bitCodec: bitCodec{reading: true, buf: body.records, tick: frame.Tick}}) {
		return fmt.Errorf("the frame of tick %d: %w", frame.Tick, errFrame)
	}
	return nil
}

func resized[T any](s []T, n int) []T { return append(s, make([]T, max(0, n-len(s)))...)[:n] }

func (r *Reel) applyEntry(entry frameEntry) error {
	message, err := Unmarshal(entry.message)
	if err != nil {
		return err
	}
	s, index := &r.scene, int(entry.index)
	if entry.kind == entryNotice {
		s.Notices = append(s.Notices, Notice{entry.audience, message})
		return nil
	}
	switch m := message.(type) {
	case *configString:
		s.Config.Set(m.id, m.value)
	case *PlayerInfo:
		if m.Player < MaxPlayers {
			s.Roster[m.Player] = *m
		}
	case *objectUpdate:
		s.Objects = resized(s.Objects, max(len(s.Objects), index+1))
		s.Objects[index], s.ObjectsRevision = Object{m.id, entry.audience, r.revision, m.value}, r.revision
	case *fogShape:
		if index < MaxViewers {
			if r.fogs[index] = m.newFog(); r.fogs[index] != nil {
				r.fogs[index].Revision = r.revision << 12
			}
		}
	case *UnitUI:
		if index < len(r.units) {
			r.units[index] = m
		}
	}
	return nil
}

func (r *Reel) applyRecords(in *frameCodec) bool {
	s := &r.scene
	for !in.failed {
		switch kind := in.kind(0); kind {
		case frameEnd:
			return true
		case frameEvent:
			s.Events = append(s.Events, in.codeEvent(in.event))
		case framePlayer:
			playerFields.code(&in.bitCodec, 0, &s.Players[in.viewer(0)])
		case frameFog:
			fog := r.fogs[in.viewer(0)]
			if chunk := in.below(0, 6, uint64(fog.chunks())); !in.failed {
				in.fogChunk(fog, int(chunk), true)
			}
		default:
			if row := in.nextRow(0, len(s.Marks)); !in.failed {
				s.Marks[row].Revision = r.revision
				applyRow(in, kind, &s.Entities[row], &s.Marks[row])
			}
		}
	}
	return false
}

func applyRow(in *frameCodec, kind frameRecord, e *Entity, mark *Mark) {
	switch kind {
	case frameMark:
		in.mark(mark)
	case frameSpawn:
		in.baseline.ID = in.entityID(0)
		entityFields.code(&in.bitCodec, 0, &in.baseline)
		*e = in.baseline
	case frameUpdate:
		in.motion = &e.Motion
		entityFields.code(&in.bitCodec, 0, e)
		in.motion = nil
	}
}
