package host

import (
	"slices"
	"testing"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/client"
)

func TestObservers(t *testing.T) {
	annsFolder := t.TempDir()
	simulate(t, dropIn(2), func(r *rig) {
		ann, bob := r.admit(client.Options{Name: "Ann", ConfigDir: annsFolder, SkipMap: true}), r.player("Bob")
		r.await(client.InWorld, ann, bob)
		eye := r.player("Eye")
		r.await(client.InWorld, eye)
		r.converge(ann, bob, eye)
		if len(eye.units(0)) == 0 || len(eye.units(1)) == 0 || len(ann.units(1)) > 0 {
			t.Fatal("the observer should see both sides, and a player only their own")
		}
		wantText(t, eye.refusal(move(netproto.Point{}, eye.units(0)[0].ID)), "observers cannot")
		wantText(t, eye.refusal(&netproto.Pause{On: true}), "observers cannot")

		eye.send(&netproto.Watch{Player: 1}, &netproto.Chat{Text: "Bob is in the north"})
		bob.send(&netproto.Chat{Text: "a plan", Scope: netproto.ChatAllies}, &netproto.Chat{Text: "hello", Name: "Eye", Scope: netproto.ChatServer})
		r.converge(eye)
		if eye.Mirror().Viewer() != 1 || eye.Mirror().Len() != bob.Mirror().Len() {
			t.Errorf("watching Bob, it has the view of %d", eye.Mirror().Viewer())
		}
		if len(ann.chatFrom("Eye")) > 0 || !slices.Equal(ann.chatFrom("Bob"), []string{"hello"}) || len(bob.chatFrom("Bob")) != 2 {
			t.Errorf("Ann heard %q from the observer and %q from Bob", ann.chatFrom("Eye"), ann.chatFrom("Bob"))
		}

		wantText(t, ann.refusal(&netproto.Watch{Player: netproto.Observer}), "only observers")
		wantText(t, ann.refusal(&netproto.TakeSlot{Player: netproto.Observer}), "has started")
		spy := client.Options{ConfigDir: annsFolder, Observe: true, SkipMap: true}
		wantText(t, r.admit(spy).Status(), "cannot also observe")
		ann.Leave()
		r.run(time.Second)
		wantText(t, r.admit(spy).Status(), "cannot also observe")
	})
}

func TestDelayedObserversSeeThePast(t *testing.T) {
	const delay = 8 * time.Second
	simulate(t, func(c *Config) { c.Settings.StartAfter, c.Settings.ObserverDelay = 1, delay }, func(r *rig) {
		ann, eye := r.player("Ann"), r.admit(client.Options{Observe: true, SkipMap: true})
		r.await(client.InWorld, ann, eye)
		if r.run(time.Second); eye.Mirror().Len() > 0 {
			t.Error("the observer sees the world early")
		}
		unit := ann.scout()
		r.until("the walk", ann.stroll())
		ann.send(&netproto.Chat{Text: "there"})
		late := r.until("the observer to see it", func() bool {
			e := eye.Mirror().Entity(unit.ID)
			return e != nil && e.Motion.Speed == 0 && distance(e.Motion.Position, unit.Motion.Position) < 70
		})
		if late < delay-time.Second || late > delay+2*time.Second {
			t.Errorf("it saw the arrival %s later", late)
		}
		eye.send(&netproto.UnitUIRequest{Unit: unit.ID})
		r.run(time.Second)
		if ui := eye.Mirror().UnitUI(); ui == nil || ui.Type != unit.Type || ui.Stats.MoveSpeed == 0 || len(eye.chatFrom("Ann")) != 1 {
			t.Errorf("it has the unit UI %+v, and heard %q", ui, eye.chatFrom("Ann"))
		}
	})
}
