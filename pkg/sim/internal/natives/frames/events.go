package frames

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/trigger"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

func frameKey(f *frame, event netproto.FrameEvent) trigger.Key {
	return trigger.Key{Kind: world.FrameEvent, Subject: f.Handle, Detail: int32(event)}
}

//ow3:native sim
func (n *Frames) BlzTriggerRegisterFrameEvent(t *trigger.Trigger, f *frame, event netproto.FrameEvent) vm.Handle {
	const frameEventID = 310
	n.set(f, 0, func(l *look) { l.Events |= 1 << event })
	return n.Register(t, frameKey(f, event), frameEventID)
}

// hear takes a player's input to a frame, unless that player has the frame disabled.
func (n *Frames) hear(p world.Player, command netproto.Command) bool {
	in, ok := command.(*netproto.FrameInput)
	if !ok {
		return false
	}
	f := n.byID[in.Frame]
	if f == nil || !n.Viewers().Has(p) || f.Look.For(int(p)).Disabled && in.Event != netproto.FrameLeft {
		return true
	}
	stage.EditFor(p.Set(), &f.Entered, func(e *entry) {
		switch in.Event {
		case netproto.FrameTyped, netproto.FrameSubmitted:
			e.Text = in.Text
		case netproto.FrameSlid, netproto.FrameItemChosen:
			e.Value = in.Value
		default:
		}
	})
	n.Fire(frameKey(f, in.Event), &host.Event{
		Event: world.Event{Kind: world.FrameEvent, Player: p, Number: int32(in.Event), Text: in.Text}, Source: f.Handle, Value: in.Value,
	})
	return true
}

// BlzFrameClick has each client click, so that the event comes back as any other does.
//
//ow3:native local
func (n *Frames) BlzFrameClick(f *frame) {
	n.World.Tell(n.Viewers(), &netproto.Cue{Kind: netproto.CueClickFrame, Frame: f.ID})
}

// during is the current event if it is of one of some kinds, and else an empty one.
func during(s *stage.Stage, first, last world.EventKind) *host.Event {
	if s.Event.Kind < first || s.Event.Kind > last {
		return &host.Event{}
	}
	return s.Event
}

func (n *Frames) event() *host.Event { return during(n.Stage, world.FrameEvent, world.FrameEvent) }

//ow3:native read
func (n *Frames) BlzGetTriggerFrame() vm.Handle { return n.event().Source }

//ow3:native read
func (n *Frames) BlzGetTriggerFrameEvent() stage.Enum { return stage.Enum(n.event().Number) }

//ow3:native read
func (n *Frames) BlzGetTriggerFrameValue() float32 { return n.event().Value }

//ow3:native read
func (n *Frames) BlzGetTriggerFrameText() string { return n.event().Text }
