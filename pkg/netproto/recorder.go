package netproto

import (
	"bytes"
	"errors"
)

const (
	// A key frame is made once the frames since the last outweigh it this much, which bounds both the share of
	// key frames in a file and the work of a seek.
	keyRatio    = 6
	minKeyBytes = 128 << 10
	// While frames average more than this, motion is recorded as coarsely as it is sent off screen.
	busyFrameBytes = 2000

	recordFogEvery    = 8 // ticks
	describedEachTick = 8 // units
)

// Recorder turns a scene into frames, a tick at a time. The zero value is ready.
type Recorder struct {
	recorded
	body    frameBody
	out     frameCodec
	err     error
	average int
	coded   Entity // scratch
	ui      UnitUI
	uiBytes []byte
	uiRow   int
}

// recorded is what a reader holds. A key frame is the difference from the zero value.
type recorded struct {
	keyBytes, sinceKey int
	rows               []recordedRow
	players            [MaxViewers]PlayerState
	roster             [MaxPlayers]PlayerInfo
	fogs               [MaxViewers]*Fog
	config             ConfigStrings
	configRevision     uint32
	objects            []Object
	objectsRevision    uint32
}

type recordedRow struct {
	Mark
	restless bool
	slot     *slot
	ui       []byte
}

// Note adds a message from outside the scene, such as chat, to the next frame.
func (r *Recorder) Note(notice Notice) { r.entry(entryNotice, 0, notice.Audience, notice.Message) }

func (r *Recorder) entry(kind entryKind, index int, audience PlayerSet, m Message) {
	data, err := Marshal(nil, m)
	if r.err = errors.Join(r.err, err); err == nil {
		r.body.entries = append(r.body.entries, frameEntry{kind, uint32(index), audience, data})
	}
}

// Record makes the frame for the scene's present tick. Describe, if not nil, gives what an observer may know of a
// unit; a few are asked about on each tick. The error names messages that were too large to include.
func (r *Recorder) Record(scene *Scene, describe func(EntityID, *UnitUI)) (Frame, error) {
	frame := Frame{Tick: scene.Tick, Key: r.keyBytes == 0 || r.sinceKey > max(keyRatio*r.keyBytes, minKeyBytes)}
	if frame.Key {
		r.restart()
	}
	r.out = frameCodec{bitCodec: bitCodec{buf: r.out.buf[:0], tick: scene.Tick}}
	r.recordState(scene, frame.Key)
	r.recordRows(scene)
	r.recordViewers(scene, frame.Key)
	for _, event := range scene.Events {
		r.out.kind(frameEvent)
		r.out.codeEvent(event)
	}
	r.out.kind(frameEnd)
	for _, notice := range scene.Notices {
		r.Note(notice)
	}
	if describe != nil {
		r.describeUnits(describe)
	}

	r.body.records, r.body.rows = r.out.buf, uint32(len(scene.Marks))
	c := codec{buf: make([]byte, 0, len(r.out.buf)+16)}
	r.body.code(&c)
	r.body.entries, frame.Data = r.body.entries[:0], c.buf
	if frame.Key {
		r.keyBytes = len(frame.Data)
	} else {
		r.sinceKey += len(frame.Data)
		r.average += (len(frame.Data) - r.average) / 8
	}
	err := errors.Join(r.err, c.err)
	r.err = nil
	return frame, err
}

func (r *Recorder) restart() {
	rows := r.rows
	for i := range rows {
		row := &rows[i]
		if row.Mark = (Mark{}); row.slot != nil {
			row.slot.spawn = true
		}
		if row.ui != nil {
			r.body.entries = append(r.body.entries, frameEntry{kind: entryUnitUI, index: uint32(i), message: row.ui})
		}
	}
	r.recorded = recorded{rows: rows}
}

func (r *Recorder) recordState(scene *Scene, key bool) {
	if key || r.configRevision != scene.Config.revision {
		r.configRevision = scene.Config.revision
		for id, value := range scene.Config.values {
			if value != r.config.Get(ConfigID(id)) {
				r.config.Set(ConfigID(id), value)
				r.entry(entryState, 0, 0, &configString{ConfigID(id), value})
			}
		}
	}
	for i := range scene.Roster {
		if scene.Roster[i] != r.roster[i] {
			r.roster[i] = scene.Roster[i]
			info := scene.Roster[i]
			info.Player = Player(i)
			r.entry(entryState, 0, 0, &info)
		}
	}
	if !key && r.objectsRevision == scene.ObjectsRevision {
		return
	}
	r.objectsRevision = scene.ObjectsRevision
	r.objects = append(r.objects, make([]Object, max(0, len(scene.Objects)-len(r.objects)))...)
	for row, held := range r.objects {
		var now Object
		if row < len(scene.Objects) && scene.Objects[row].ID != 0 {
			now = scene.Objects[row]
		}
		if now.ID != held.ID || now.Audience != held.Audience || now.Revision != held.Revision {
			r.objects[row] = now
			r.entry(entryObject, row, now.Audience, &objectUpdate{now.ID, now.Value})
		}
	}
}

func (r *Recorder) recordRows(scene *Scene) {
	rows, out := len(scene.Marks), &r.out
	r.rows = append(r.rows, make([]recordedRow, max(0, rows-len(r.rows)))...)[:rows]
	coarse := r.average > busyFrameBytes
	for i, mark := range scene.Marks {
		row := &r.rows[i]
		if mark == row.Mark && !row.restless {
			continue
		}
		if mark.Visible != row.Visible || mark.Privy != row.Privy {
			out.kind(frameMark)
			out.nextRow(i, rows)
			out.mark(&mark)
		} else if coarse && (frame(scene.Tick)+frame(i))%offScreenEvery != 0 {
			continue
		}
		if row.Mark, row.restless = mark, false; mark.Visible != 0 {
			r.recordEntity(i, &scene.Entities[i], coarse)
		}
	}
}

func (r *Recorder) recordEntity(index int, now *Entity, coarse bool) {
	row, out := &r.rows[index], &r.out
	if row.slot == nil {
		row.slot = &slot{}
	}
	sl, clock := row.slot, frame(out.tick)+1
	if sl.id != now.ID {
		sl.id, sl.spawn, row.ui = now.ID, true, nil
	}
	changed, patience := sl.news(now, out.tick, coarse)
	row.restless = changed != 0 || sl.course.Speed != 0 || !standing(&now.Motion)
	if changed == 0 {
		sl.waiting = 0
		return
	}
	if sl.waiting == 0 {
		sl.waiting = clock
	}
	if clock-sl.waiting < patience {
		return
	}
	coded := &r.coded
	*coded = *now
	if sl.spawn {
		out.kind(frameSpawn)
		out.nextRow(index, len(r.rows))
		out.entityID(now.ID)
		changed = entityFields.diff(&out.baseline, now) | fieldMotion
		out.baseline = *now
	} else {
		out.kind(frameUpdate)
		out.nextRow(index, len(r.rows))
		out.motion = &sl.course.Motion
	}
	entityFields.code(&out.bitCodec, changed, coded)
	if out.motion = nil; changed&fieldMotion != 0 {
		sl.course = courseOf(coded.Motion)
	}
	sl.sent, sl.spawn, sl.waiting = *now, false, 0
}

func (r *Recorder) recordViewers(scene *Scene, key bool) {
	for viewer := range Player(MaxViewers) {
		plays := viewer < MaxSlots && scene.Roster[viewer].Controller != ControlNone
		if !plays && viewer != Observer {
			continue
		}
		if changed := playerFields.diff(&r.players[viewer], &scene.Players[viewer]); changed != 0 {
			state := scene.Players[viewer]
			r.players[viewer] = state
			r.out.kind(framePlayer)
			r.out.viewer(viewer)
			playerFields.code(&r.out.bitCodec, changed, &state)
		}
		if key || (scene.Tick+Tick(viewer))%recordFogEvery == 0 {
			r.recordFog(viewer, scene.View(viewer).Fog())
		}
	}
}

func (r *Recorder) recordFog(viewer Player, fog *Fog) {
	shape := shapeOf(fog)
	reshaped := shape != shapeOf(r.fogs[viewer])
	if reshaped {
		r.fogs[viewer] = shape.newFog()
		r.entry(entryFog, int(viewer), 0, new(shape))
	}
	held := r.fogs[viewer]
	if held == nil || !reshaped && held.Revision == fog.Revision {
		return
	}
	changed := make([]bool, held.chunks())
	held.copyChanges(fog, func(chunk int) { changed[chunk] = true })
	for chunk := range changed {
		if changed[chunk] {
			r.out.kind(frameFog)
			r.out.viewer(viewer)
			r.out.natural(uint64(chunk), 6)
			r.out.fogChunk(held, chunk, false)
		}
	}
}

// describeUnits goes round the units. It leaves out the command card, which nobody who watches can press.
func (r *Recorder) describeUnits(describe func(EntityID, *UnitUI)) {
	for asked, passed := 0, 0; asked < describedEachTick && passed < min(len(r.rows), 512); passed++ {
		r.uiRow = (r.uiRow + 1) % len(r.rows)
		row := &r.rows[r.uiRow]
		if !row.Visible.Has(Observer) || row.slot.sent.Kind != KindUnit {
			continue
		}
		asked++
		describe(row.slot.id, &r.ui)
		r.ui.Buttons, r.ui.Waypoints, r.ui.Controlled = r.ui.Buttons[:0], r.ui.Waypoints[:0], false
		var err error
		if r.uiBytes, err = Marshal(r.uiBytes[:0], &r.ui); err == nil && !bytes.Equal(r.uiBytes, row.ui) {
			row.ui = bytes.Clone(r.uiBytes)
			r.body.entries = append(r.body.entries, frameEntry{kind: entryUnitUI, index: uint32(r.uiRow), message: row.ui})
		}
	}
}
