package ai

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/economy"
	"github.com/ow3-project/ow3/pkg/sim/internal/order"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// aim is what an army is doing.
type aim uint8

const (
	resting aim = iota
	creeping
	attacking
	defending
	retreating
)

// army is the state of a player's one field force.
type army struct {
	Aim      aim
	Goal     geom.Vec2
	Until    world.Tick // when it gives the goal up, unless it is fighting
	Setbacks int32      // attacks that it had to break off
	Waited   world.Tick // ticks spent on stragglers on the way to the goal
}

const (
	battleRadius = 1100
	threatRadius = 1300
)

// center returns the soldier with the most strength round it.
func (t *turn) center() (core *world.Unit, gathered, total float32) {
	for i, u := range t.soldiers {
		total += t.strength(u)
		if i%max(len(t.soldiers)/8, 1) == 0 && !u.Flying() {
			if near := t.strengthNear(t.soldiers, u.Pos, battleRadius); core == nil || near > gathered {
				core, gathered = u, near
			}
		}
	}
	if core == nil {
		core, gathered = t.soldiers[0], total
	}
	return core, gathered, total
}

// command chooses the army's goal and moves it there.
func (t *turn) command() {
	intruder := t.intruder()
	if intruder != nil {
		t.soundAlarm(intruder)
	}
	if len(t.soldiers) == 0 {
		t.Army.Aim = resting
		return
	}
	a := &t.Army
	core, gathered, total := t.center()
	opposed := t.strengthNear(t.foes, core.Pos, battleRadius)
	fighting := slices.ContainsFunc(t.soldiers, t.Abilities.Embattled)
	away := core.Pos.Dist(t.Home) > 2*threatRadius
	switch {
	case a.Aim == retreating && away && t.World.Tick < a.Until:
	case t.careful && away && a.Aim != defending && t.outmatched(core, gathered, opposed):
		if a.Aim == attacking {
			a.Setbacks++
		}
		t.shun(120)
		t.head(retreating, t.Home, 30)
	case intruder != nil && (a.Aim != attacking || t.worthTurningBack(intruder, core, total)):
		t.head(defending, intruder.Pos, 30)
	case opposed > 0 && fighting && a.Aim != attacking:
		t.head(defending, nearest(t.foes, core.Pos, nil).Pos, 10)
	default:
		if fighting {
			a.Until = max(a.Until, t.World.After(20))
		} else if t.World.Tick >= a.Until && (a.Aim == creeping || a.Aim == attacking) {
			t.shun(180)
			a.Aim = resting
		}
		t.chooseGoal(core, total)
	}
	t.march(core, gathered < float32(total*0.6) && !fighting, fighting)
}

// worthTurningBack reports whether an attack should be broken off for a raid on the player's base.
func (t *turn) worthTurningBack(intruder, core *world.Unit, strength float32) bool {
	raid := t.strengthNear(t.foes, intruder.Pos, battleRadius)
	return intruder.Pos.Dist(core.Pos) < 3000 || raid > float32(strength*0.3) && core.Pos.Dist(t.Army.Goal) > 2000
}

func (t *turn) head(to aim, goal geom.Vec2, seconds float32) {
	if a := &t.Army; a.Aim != to || a.Goal.Dist(goal) > 300 {
		a.Aim, a.Goal, a.Until, a.Waited = to, goal, t.World.After(seconds), 0
	}
}

// shun keeps the army from choosing its present goal for a while.
func (t *turn) shun(seconds float32) {
	k := &t.Knowledge
	for _, places := range [...][]place{k.Camps, k.Lookouts} {
		for i := range places {
			if places[i].Pos.Dist(t.Army.Goal) <= 300 {
				places[i].Shunned = t.World.After(seconds)
			}
		}
	}
	for i := range k.Targets {
		if k.Targets[i].Pos.Dist(t.Army.Goal) <= 300 {
			k.Targets[i].Shunned = t.World.After(seconds / 4)
		}
	}
}

func (t *turn) outmatched(core *world.Unit, ours, theirs float32) bool {
	near := t.World.Near(t.World.Scratch(), core.Pos, battleRadius, t.allies()|world.NeutralHostile.Set())
	defer t.World.Release(near)
	for _, u := range near {
		if u.Owner != world.NeutralHostile {
			ours += t.strength(u)
		} else if u.SeenBy.Has(t.me) && t.Abilities.Embattled(u) {
			theirs += t.strength(u)
		}
	}
	return theirs > float32(ours*1.4)
}

// intruder returns an enemy fighter at the player's or an ally's buildings, or nil.
func (t *turn) intruder() *world.Unit {
	return nearest(t.foes, t.Home, func(u *world.Unit) bool {
		if u.Is(world.Structure) || !t.Combat.Armed(u) || t.strengthNear(t.foes, u.Pos, 600) < 50 && !t.Abilities.Embattled(u) {
			return false
		}
		b := nearest(t.buildings, u.Pos, nil)
		return b != nil && b.Pos.Dist(u.Pos) < threatRadius || t.allies() != 0 && t.allyNear(u.Pos)
	})
}

// soundAlarm calls the workers to arms when the army at home is not enough.
func (t *turn) soundAlarm(intruder *world.Unit) {
	hall := nearest(t.halls, intruder.Pos, nil)
	if hall == nil || hall.Pos.Dist(intruder.Pos) > threatRadius ||
		t.strengthNear(t.foes, intruder.Pos, battleRadius) <= t.strengthNear(t.soldiers, hall.Pos, 2*threatRadius) {
		return
	}
	for _, u := range t.workers {
		if t.Economy.Source(u) != 0 && u.Pos.Dist(hall.Pos) < threatRadius {
			t.give(order.Do(economy.Militia), u)
		}
	}
	for _, u := range t.own {
		if t.plan != nil && u.Type != t.plan.worker && t.World.FindAbility(u, militiaCode) != nil && t.Orders.Idle(u) {
			t.give(order.At(order.Attack, intruder.Pos), u)
		}
	}
}

// readyToAttack weighs the army against the clock: it wants more after each setback, and less when it cannot grow.
func (t *turn) readyToAttack(strength float32) bool {
	food := t.playerState(world.FoodUsed)
	broke := t.playerState(world.Gold) < 150 && !slices.ContainsFunc(t.workers, func(u *world.Unit) bool {
		return t.Economy.Source(u) != 0 && !t.cutsWood(u)
	})
	wanted := 1200 + float32(250*float32(t.Army.Setbacks))
	if t.Army.Aim == attacking {
		wanted = float32(wanted * 0.4)
	}
	return t.now() > t.firstAttack && (strength > wanted || food+6 > min(t.foodCeiling, t.playerState(world.FoodCeiling)) || broke || t.allyAttacks() != nil)
}

// allyAttacks returns the army of an allied computer that is attacking, or nil.
func (t *turn) allyAttacks() *army {
	for p := range t.allies().All() {
		if m := &t.state.Minds[p]; p < t.me && m.Playing && m.Army.Aim == attacking && t.World.Players[p].Result == 0 {
			return &m.Army
		}
	}
	return nil
}

func (t *turn) chooseGoal(core *world.Unit, strength float32) {
	k, from := &t.Knowledge, core.Pos
	travel := func(p *place) float32 { return 30 + float32(p.Pos.Dist(from)*(1.0/100)) }
	if t.Army.Aim == creeping && anyNear(k.Camps, t.Army.Goal, 1) {
		return
	}
	mine := t.nextMineOrNil()
	camp := t.choose(k.Camps, func(c *place) float32 {
		switch {
		case strength < float32(c.Strength*1.5)+60 || anyNear(k.Targets, c.Pos, 2500):
			return -1
		case mine != nil && c.Pos.Dist(mine.Pos) < baseRadius:
			return 0
		}
		return c.Pos.Dist(from) + c.Pos.Dist(t.Home)
	})
	guardsMine := camp != nil && mine != nil && camp.Pos.Dist(mine.Pos) < baseRadius && mine.Pos.Dist(t.Home) < 6000
	if t.readyToAttack(strength) && (!guardsMine || t.Army.Aim == attacking) {
		if ally := t.allyAttacks(); ally != nil {
			from = ally.Goal
		}
		target := t.choose(k.Targets, func(p *place) float32 { return p.Pos.Dist(from) })
		if target == nil {
			target = t.nextLookout(from, 2)
		}
		if target != nil {
			t.head(attacking, target.Pos, travel(target))
			return
		}
	}
	if camp != nil {
		t.head(creeping, camp.Pos, travel(camp))
		return
	}
	t.head(resting, t.Home.Toward(t.World.Terrain.Playable.Center(), 700), 0)
}

func (t *turn) nextMineOrNil() *place {
	if t.plan == nil {
		return nil
	}
	return t.nextMine()
}

// march gives the goal to each soldier that is not already on its way there, or busy with something better.
func (t *turn) march(core *world.Unit, scattered, fighting bool) {
	a := &t.Army
	o := order.At(order.Attack, a.Goal)
	switch creep := t.creepNear(a.Goal, campRadius+300); {
	case a.Aim == retreating:
		o.ID = order.Move
	case a.Aim == creeping && creep != nil && core.Pos.Dist(creep.Pos) < 700:
		o.Point = creep.Pos
		if !fighting {
			o = on(order.Attack, creep) // sleepers are not attacked on sight
		}
	case scattered && a.Aim != defending && a.Aim != resting && a.Waited < 20*world.TickRate:
		a.Waited, a.Until, o.Point = a.Waited+t.period, a.Until+t.period, core.Pos
	}
	group := t.World.Scratch()
	for _, u := range t.soldiers {
		task := t.Orders.Task(u)
		switch {
		case t.nursing(u):
			continue
		case a.Aim == retreating && (task == nil || task.ID != order.Move):
		case a.Aim == retreating, t.Abilities.Embattled(u) && task != nil && task.ID != order.Move:
			continue
		case t.Orders.Idle(u) && o.Target == 0 && u.Pos.Dist(o.Point) < 450:
			continue
		case task == nil || t.Orders.Idle(u) || task.ID == order.Move || t.Economy.Source(u) != 0:
		case task.ID != order.Attack || o.Target == 0 && task.Point.Dist(o.Point) < 600 || o.Target != 0 && task.Target == o.Target:
			continue
		}
		group = append(group, u)
	}
	t.give(o, group...)
	t.World.Release(group)
}
