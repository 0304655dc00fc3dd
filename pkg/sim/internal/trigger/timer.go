package trigger

import (
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Timer calls a function, and fires its triggers, when its time is up.
type Timer struct {
	host.Object
	Alarm    host.Alarm
	Timeout  host.Time
	Left     host.Time // while it is not running
	Periodic bool
	Held     bool // it would be running, but for the game's pause
	Handler  vm.Callback
}

func (s *System) keepTimers() {
	s.timers = host.NewStore[*Timer](s.Host, "timers", func() {
		for _, t := range s.timers.All() {
			s.wireTimer(t)
		}
	})
	s.timers.Removed = func(t *Timer) {
		s.StopAlarm(&t.Alarm)
		s.VM.Release(t.Handler)
	}
}

func (s *System) wireTimer(t *Timer) { s.Wire(&t.Alarm, func() { s.expire(t) }) }

func (s *System) runTimer(t *Timer, left host.Time) {
	if t.Left, t.Held = left, s.state.Paused; t.Held {
		s.StopAlarm(&t.Alarm)
	} else {
		s.SetAlarm(&t.Alarm, left)
	}
}

func (s *System) expire(t *Timer) {
	if t.Left = 0; t.Periodic {
		s.SetAlarm(&t.Alarm, t.Timeout)
	}
	s.Enter(&host.Event{Event: world.Event{Kind: world.TimerExpired}, ID: timerExpiredID, Source: t.Handle})
	defer s.Leave()
	s.VM.Call(t.Handler.Code())
	if s.listeners[world.TimerExpired] > 0 {
		s.Fire(Key{Kind: world.TimerExpired, Subject: t.Handle}, s.Event)
	}
}

// AsTimer finds a timer.
//
//ow3:handle timer
func (s *System) AsTimer(h vm.Handle) (*Timer, bool) { return s.timers.Get(h) }

// Remaining is the time until a timer expires, or would once resumed.
func (s *System) Remaining(t *Timer) host.Time {
	if t.Alarm.IsSet() {
		return min(t.Alarm.At-s.Now, t.Timeout)
	}
	return t.Left
}

//ow3:native sim
func (s *System) CreateTimer() vm.Handle {
	t := s.timers.Add(&Timer{})
	s.wireTimer(t)
	return t.Handle
}

//ow3:native sim
func (s *System) DestroyTimer(t *Timer) { s.timers.Remove(t) }

//ow3:native sim
func (s *System) TimerStart(t *Timer, seconds float32, periodic bool, handler vm.Code) {
	old := t.Handler
	t.Timeout, t.Periodic, t.Handler = host.Duration(seconds), periodic, s.VM.Keep(handler)
	s.VM.Release(old)
	s.runTimer(t, t.Timeout)
}

//ow3:native read
func (s *System) TimerGetTimeout(t *Timer) float32 { return t.Timeout.Seconds() }

//ow3:native read
func (s *System) TimerGetRemaining(t *Timer) float32 { return s.Remaining(t).Seconds() }

//ow3:native read
func (s *System) TimerGetElapsed(t *Timer) float32 { return (t.Timeout - s.Remaining(t)).Seconds() }

//ow3:native sim
func (s *System) PauseTimer(t *Timer) {
	t.Left, t.Held = s.Remaining(t), false
	s.StopAlarm(&t.Alarm)
}

//ow3:native sim
func (s *System) ResumeTimer(t *Timer) {
	if !t.Alarm.IsSet() && (t.Left > 0 || t.Periodic) {
		s.runTimer(t, t.Left)
	}
}

// Paused reports whether the script has paused the game: the rules and timers stand still, while waits and input go on.
func (s *System) Paused() bool { return s.state.Paused }

//ow3:native sim
func (s *System) PauseGame(on bool) {
	s.state.Paused = on
	for _, t := range s.timers.All() {
		if on && t.Alarm.IsSet() || !on && t.Held {
			s.runTimer(t, s.Remaining(t))
		}
	}
	if on {
		for u := range s.World.Units() {
			u.Velocity = geom.Vec2{} // or clients would walk it on
		}
	}
}
