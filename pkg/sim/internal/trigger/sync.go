package trigger

import (
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

const (
	maxSyncBytes = 255
	maxSyncs     = 1 << 16 // in one tick
)

// syncMessage is how a value that only one viewer has becomes everybody's: it comes back, a tick later, in an event.
type syncMessage struct {
	From         world.Player
	Prefix, Data string
}

//ow3:native local
func (s *System) BlzSendSyncData(prefix, data string) bool {
	if len(s.state.Syncs) >= maxSyncs {
		s.World.Report(world.LimitReached, "too much sync data in one tick")
		return false
	}
	for p := range s.Viewers().All() {
		if s.World.Players[p].Slot == world.Playing {
			s.state.Syncs = append(s.state.Syncs, syncMessage{p, prefix, data[:min(len(data), maxSyncBytes)]})
		}
	}
	return true
}

func (s *System) deliverSyncs() {
	messages := s.state.Syncs
	s.state.Syncs = nil
	for _, m := range messages {
		e := &host.Event{Event: world.Event{Kind: world.DataSynced, Player: m.From, Text: m.Data}, Detail: m.Prefix}
		s.Fire(Key{Kind: world.DataSynced, Subject: s.PlayerHandle(m.From), Name: m.Prefix}, e)
	}
}

//ow3:native sim
func (s *System) BlzTriggerRegisterPlayerSyncEvent(t *Trigger, p world.Player, prefix string, _ bool) vm.Handle {
	return s.Register(t, Key{Kind: world.DataSynced, Subject: s.PlayerHandle(p), Name: prefix}, syncID)
}
