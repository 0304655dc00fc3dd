package stage

import (
	"iter"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Pool holds things that the original numbers apart from all other handles, such as text tags, and that a local block
// may therefore make and destroy. As there, a number is used again as soon as it is free. It is plain data.
type Pool[T comparable] struct {
	Rows []*Prop[T] // by handle, less one
	Free []vm.Handle
}

// Prop is one thing in a [Pool].
type Prop[T comparable] struct {
	Handle vm.Handle
	ID     netproto.ObjectID
	Exists world.PlayerSet // for whom; nobody while the row is free
	Look   vm.PerViewer[T]
}

const maxProps = 1 << 15

// Add makes a thing for the stage's Audience. At the limit it reports that, and gives null.
func (p *Pool[T]) Add(sheet *Sheet, look T) vm.Handle {
	s := sheet.stage
	handle := vm.Handle(len(p.Rows) + 1)
	switch last := len(p.Free) - 1; {
	case last >= 0:
		handle, p.Free = p.Free[last], p.Free[:last]
	case len(p.Rows) == maxProps:
		s.World.Report(world.LimitReached, "the script holds more than 32,768 text tags, bolts, images or marks of one kind")
		return 0
	default:
		p.Rows = append(p.Rows, nil)
	}
	p.Rows[handle-1] = &Prop[T]{handle, s.NewID(), s.Audience(), vm.Same(look)}
	sheet.Touch()
	return handle
}

// Get finds a thing. Any handle is safe.
func (p *Pool[T]) Get(handle vm.Handle) (*Prop[T], bool) {
	if i := uint32(handle - 1); i < uint32(len(p.Rows)) && p.Rows[i].Exists != 0 {
		return p.Rows[i], true
	}
	return nil, false
}

// Remove takes a thing from some viewers. It is gone once only observers are left.
func (p *Pool[T]) Remove(sheet *Sheet, prop *Prop[T], who world.PlayerSet) {
	if prop.Exists&who == 0 {
		return
	}
	if prop.Exists &^= who; prop.Exists&^Observer == 0 {
		*prop, p.Free = Prop[T]{Handle: prop.Handle}, append(p.Free, prop.Handle)
	}
	sheet.Touch()
}

// Versions yields each version of each thing, with who has it.
func (p *Pool[T]) Versions() iter.Seq2[Version[T], T] {
	return func(yield func(Version[T], T) bool) {
		for _, prop := range p.Rows {
			for who, look := range Versions(&prop.Look, prop.Exists) {
				if !yield(Version[T]{prop, who}, look) {
					return
				}
			}
		}
	}
}

// Version is a thing, with the viewers who agree on its look.
type Version[T comparable] struct {
	*Prop[T]
	Who world.PlayerSet
}
