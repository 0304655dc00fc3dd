// Package trigger runs a script's triggers and timers: what they listen for, their conditions and their actions.
//
// Every event is filed under a [Key]. Another package adds a kind of event with [System.Register] in its native,
// and [System.Fire] when the thing happens.
package trigger

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// System is one game's triggers. Natives that take a trigger or a boolexpr embed it, for its converters.
type System struct {
	*host.Host
	state state

	triggers      *host.Store[*Trigger]
	conditions    *host.Store[*condition]
	actions       *host.Store[*action]
	exprs         *host.Store[*Expr]
	registrations *host.Store[*Registration]
	timers        *host.Store[*Timer]
	regions       *host.Store[*Region]

	functions map[vm.Callback]*Expr
	index     map[Key][]*Registration // in the order of registering; replaced, never changed in place
	listeners [world.EventKindCount]int
	polled    []*Registration // may hold some that are gone
	watched   *regionGrid     // nil when it is out of date
}

type state struct {
	LastSerial uint64
	Paused     bool
	Cells      world.Table[cell] // where each unit last was, while any region is watched
	Crossings  []crossing
	Syncs      []syncMessage
}

// Tick fires the events that no system announces: of regions, ranges, limits and sync data.
func (s *System) Tick() {
	s.deliverSyncs()
	s.followUnits()
	s.fireCrossings()
	s.poll()
}

// New starts the system.
func New(h *host.Host) *System {
	s := &System{Host: h, functions: map[vm.Callback]*Expr{}, index: map[Key][]*Registration{}}
	h.World.Keep("triggers", &s.state, nil)
	s.triggers = host.NewStore[*Trigger](h, "triggers", nil)
	s.conditions = host.NewStore[*condition](h, "conditions", nil)
	s.conditions.Mentions = func(c *condition, mention func(vm.Handle)) { mention(c.Expr) }
	s.actions = host.NewStore[*action](h, "actions", nil)
	s.actions.Removed = func(a *action) { s.VM.Release(a.Run) }
	h.Assigned = s.assigned
	s.keepExprs()
	s.keepTimers()
	s.keepRegions()
	s.keepRegistrations()
	h.Bind(s.Natives())
	return s
}

// Trigger is a list of conditions and a list of actions.
type Trigger struct {
	host.Object
	Disabled, WaitsOnSleeps bool
	Evaluated, Executed     int32
	Conditions, Actions     []vm.Handle

	registrations []*Registration
}

type condition struct {
	host.Object
	Expr vm.Handle
}

type action struct {
	host.Object
	Run vm.Callback
}

// AsTrigger finds a trigger.
//
//ow3:handle trigger
func (s *System) AsTrigger(h vm.Handle) (*Trigger, bool) { return s.triggers.Get(h) }

// evaluate runs all of a trigger's conditions, even after one has failed, as the original does.
func (s *System) evaluate(t *Trigger) bool {
	t.Evaluated++
	holds := true
	// Conditions that are added meanwhile run too; systems that chain spells rely on it.
	for i := 0; i < len(t.Conditions); i++ {
		handle := t.Conditions[i]
		c, _ := s.conditions.Get(handle)
		if e, ok := s.exprs.Get(c.Expr); ok && !s.Test(e) {
			holds = false
		}
		if i >= len(t.Conditions) || t.Conditions[i] != handle { // some were removed
			if at := slices.Index(t.Conditions, handle); at >= 0 {
				i = at
			} else {
				i--
			}
		}
	}
	return holds
}

func (s *System) callbacks(buf []vm.Callback, t *Trigger) []vm.Callback {
	t.Executed++
	for _, handle := range t.Actions {
		a, _ := s.actions.Get(handle)
		buf = append(buf, a.Run)
	}
	return buf
}

func (s *System) execute(t *Trigger) {
	var buf [4]vm.Callback
	s.Run(s.callbacks(buf[:0], t))
}

// enterAs keeps the current event, with another trigger as the running one.
func (s *System) enterAs(t *Trigger) {
	s.Enter(s.Event)
	s.Event.Trigger = t.Handle
}

//ow3:native sim
func (s *System) CreateTrigger() vm.Handle { return s.triggers.Add(&Trigger{}).Handle }

//ow3:native sim
func (s *System) DestroyTrigger(t *Trigger) {
	registrations := t.registrations
	t.registrations = nil
	for _, r := range registrations {
		s.registrations.Remove(r)
	}
	s.TriggerClearConditions(t)
	s.TriggerClearActions(t)
	s.triggers.Remove(t)
}

//ow3:native sim
func (s *System) ResetTrigger(t *Trigger) { t.Evaluated, t.Executed = 0, 0 }

//ow3:native sim
func (s *System) EnableTrigger(t *Trigger) { t.Disabled = false }

//ow3:native sim
func (s *System) DisableTrigger(t *Trigger) { t.Disabled = true }

//ow3:native read
func (s *System) IsTriggerEnabled(t *Trigger) bool { return !t.Disabled }

//ow3:native sim
func (s *System) TriggerWaitOnSleeps(t *Trigger, on bool) { t.WaitsOnSleeps = on }

//ow3:native read
func (s *System) IsTriggerWaitOnSleeps(t *Trigger) bool { return t.WaitsOnSleeps }

//ow3:native read
func (s *System) GetTriggerEvalCount(t *Trigger) int32 { return t.Evaluated }

//ow3:native read
func (s *System) GetTriggerExecCount(t *Trigger) int32 { return t.Executed }

//ow3:native sim
func (s *System) TriggerAddCondition(t *Trigger, e *Expr) vm.Handle {
	c := s.conditions.Add(&condition{Expr: e.Handle})
	if !c.Gone() {
		t.Conditions = append(t.Conditions, c.Handle)
	}
	return c.Handle
}

//ow3:native sim
func (s *System) TriggerRemoveCondition(t *Trigger, handle vm.Handle) {
	t.Conditions = removeFrom(s.conditions, t.Conditions, handle)
}

//ow3:native sim
func (s *System) TriggerClearConditions(t *Trigger) {
	t.Conditions = removeAll(s.conditions, t.Conditions)
}

//ow3:native sim
func (s *System) TriggerAddAction(t *Trigger, code vm.Code) vm.Handle {
	if code.IsNull() {
		return 0
	}
	a := s.actions.Add(&action{Run: s.VM.Keep(code)})
	if !a.Gone() {
		t.Actions = append(t.Actions, a.Handle)
	}
	return a.Handle
}

//ow3:native sim
func (s *System) TriggerRemoveAction(t *Trigger, handle vm.Handle) {
	t.Actions = removeFrom(s.actions, t.Actions, handle)
}

//ow3:native sim
func (s *System) TriggerClearActions(t *Trigger) { t.Actions = removeAll(s.actions, t.Actions) }

func removeFrom[P host.Handled](store *host.Store[P], list []vm.Handle, handle vm.Handle) []vm.Handle {
	i := slices.Index(list, handle)
	if i < 0 {
		return list
	}
	removeAll(store, list[i:i+1])
	return slices.Delete(list, i, i+1)
}

func removeAll[P host.Handled](store *host.Store[P], list []vm.Handle) []vm.Handle {
	for _, handle := range list {
		if o, ok := store.Get(handle); ok {
			store.Remove(o)
		}
	}
	return nil
}

//ow3:native read
func (s *System) TriggerEvaluate(t *Trigger) bool {
	s.enterAs(t)
	defer s.Leave()
	return s.evaluate(t)
}

//ow3:native read
func (s *System) TriggerExecute(t *Trigger) {
	s.enterAs(t)
	defer s.Leave()
	s.execute(t)
}

//ow3:native read
func (s *System) TriggerExecuteWait(t *Trigger) {
	caller, ok := s.triggers.Get(s.Event.Trigger)
	if !ok || !caller.WaitsOnSleeps {
		s.TriggerExecute(t)
		return
	}
	s.enterAs(t)
	callee := s.Run(s.callbacks(nil, t))
	s.Leave()
	s.Await(callee)
}

//ow3:native read
func (s *System) ExecuteFunc(name string) {
	if code, ok := s.VM.Function(name); ok && s.VM.Arity(code) == 0 {
		s.Start(code)
	} else {
		s.Warn("ExecuteFunc finds no function " + name + " that takes nothing")
	}
}

// minSleep is about the shortest wait of the original, on which loops with a wait of no length depend.
const minSleep = host.Second / 10

//ow3:native sim
func (s *System) TriggerSleepAction(seconds float32) { s.Sleep(max(host.Duration(seconds), minSleep)) }
