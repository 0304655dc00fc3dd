package stage

import (
	"reflect"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Sheet is the scene's objects of one kind. It is derived from saved state: whenever it is stale its function puts
// all of them again, and only what differs is sent.
type Sheet struct {
	// ID is for a sheet that has one object.
	ID netproto.ObjectID

	stage       *Stage
	draw        func()
	live, fresh bool
	rows        map[rowKey]int
}

type rowKey struct {
	id    netproto.ObjectID
	first int // of its audience
}

type publisher struct {
	scene  *netproto.Scene
	sheets []*Sheet
	pass   uint32
	passes []uint32 // by row: when it was last put
	free   []int
}

// NewSheet adds a sheet that is drawn after each Touch. Its function must change no saved state.
func (s *Stage) NewSheet(draw func()) *Sheet {
	sheet := &Sheet{ID: netproto.ObjectID(len(s.sheets) + 1), stage: s, draw: draw, rows: map[rowKey]int{}}
	s.sheets = append(s.sheets, sheet)
	return sheet
}

// NewLiveSheet adds a sheet that is drawn on every tick, as it depends on more than the script's calls.
func (s *Stage) NewLiveSheet(draw func()) *Sheet {
	sheet := s.NewSheet(draw)
	sheet.live = true
	return sheet
}

// Touch says that the sheet's state has changed.
func (s *Sheet) Touch() { s.fresh = false }

func (p *publisher) publish(scene *netproto.Scene) {
	p.scene = scene
	p.pass++
	for _, sheet := range p.sheets {
		if sheet.fresh && !sheet.live {
			continue
		}
		sheet.draw()
		sheet.fresh = true
		for key, row := range sheet.rows {
			if p.passes[row] != p.pass {
				delete(sheet.rows, key)
				scene.Objects[row], p.free = netproto.Object{}, append(p.free, row)
				scene.ObjectsRevision++
			}
		}
	}
}

func (s *Sheet) row(id netproto.ObjectID, audience world.PlayerSet) *netproto.Object {
	p, key := &s.stage.publisher, rowKey{id, First(audience)}
	row, known := s.rows[key]
	if last := len(p.free) - 1; !known && last >= 0 {
		row, p.free = p.free[last], p.free[:last]
	} else if !known {
		row = len(p.passes)
		p.passes, p.scene.Objects = append(p.passes, 0), append(p.scene.Objects, netproto.Object{})
	}
	s.rows[key], p.passes[row] = row, p.pass
	object := &p.scene.Objects[row]
	if object.Audience != audience {
		object.ID, object.Audience = id, audience
		p.scene.ObjectsRevision++
	}
	return object
}

func (s *Sheet) replace(object *netproto.Object, value netproto.Message) {
	s.stage.scene.ObjectsRevision++
	object.Value, object.Revision = value, s.stage.scene.ObjectsRevision
}

// PutList shows an object that holds lists, which the sheet then keeps.
func (s *Sheet) PutList(id netproto.ObjectID, audience world.PlayerSet, value netproto.Message) {
	if audience == 0 {
		return
	}
	if object := s.row(id, audience); !reflect.DeepEqual(object.Value, value) {
		s.replace(object, value)
	}
}

// message is a pointer to a T that is a message.
type message[T any] interface {
	*T
	netproto.Message
}

// Put shows an object.
func Put[T comparable, P message[T]](s *Sheet, id netproto.ObjectID, audience world.PlayerSet, value T) {
	if audience == 0 {
		return
	}
	object := s.row(id, audience)
	if old, ok := object.Value.(P); !ok || *old != value {
		s.replace(object, P(new(value)))
	}
}

// PutEach shows each of an audience its own version of an object.
func PutEach[T comparable, P message[T]](s *Sheet, id netproto.ObjectID, audience world.PlayerSet, p *vm.PerViewer[T]) {
	for who, value := range Versions(p, audience) {
		Put[T, P](s, id, who, value)
	}
}

// PutChanged is PutEach for a sheet's one object, which is left out while it is zero.
func PutChanged[T comparable, P message[T]](s *Sheet, p *vm.PerViewer[T]) {
	for who, value := range Versions(p, netproto.Everyone) {
		if value != *new(T) {
			Put[T, P](s, s.ID, who, value)
		}
	}
}
