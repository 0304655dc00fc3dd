package ui

import (
	"reflect"
	"slices"
	"testing"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
)

func TestMotionIsEvenAtAnyFrameRate(t *testing.T) {
	s := newMatch(t)
	walker := s.edit(s.spawn("hfoo", 0, -300, 0))
	walker.Motion.Speed, walker.Animation.Name = 256, netproto.AnimWalk
	s.step(8)
	for _, rate := range []float64{24, 60, 144} {
		for range 12 { // with no snapshot, as when they are lost
			before := s.out.World.Instances[0]
			s.server.now += netproto.TickRate / rate
			s.draw(1 / rate)
			after := s.out.World.Instances[0]
			if moved := after.Position.X() - before.Position.X(); geom.Abs(moved*float32(rate)-256) > 3 || after.Anim.Time <= before.Anim.Time {
				t.Fatalf("at %v frames a second it moved %v, and played from %v to %v", rate, moved, before.Anim, after.Anim)
			}
		}
		s.server.world.Tick = netproto.Tick(s.server.now)
		s.step(1)
	}
}

func (s *stage) shoot() {
	s.t.Helper()
	archer := s.spawn("earc", 0, -300, 0)
	s.step(2)
	s.server.world.Events = []netproto.Event{{
		Audience: 1, Kind: netproto.EventMissile, Type: netproto.TypeOf("earc"), Art: netproto.ArtWeapon1, Source: archer,
		From: netproto.Point{X: home.X - 300, Y: home.Y}, To: netproto.Point{X: home.X + 300, Y: home.Y}, Speed: 600,
	}}
	if s.step(4); len(s.out.World.Instances) != 2 {
		s.t.Fatalf("drew %d instances, want an archer and an arrow", len(s.out.World.Instances))
	}
}

func TestAPauseHoldsTheWorldButNotTheCamera(t *testing.T) {
	s := newMatch(t)
	s.shoot()
	s.draw(0.1)
	before, time, eye := slices.Clone(s.out.World.Instances), s.out.World.Time, s.out.World.Camera.Eye
	s.console.Run("+pan right")
	s.draw(0.1)
	if world := s.out.World; !reflect.DeepEqual(world.Instances, before) || world.Time != time || world.Camera.Eye.X() <= eye.X() {
		t.Errorf("from %+v to %+v", before, world)
	}
}

func TestAMissileArrivesOnTime(t *testing.T) {
	s := newMatch(t)
	s.shoot()
	s.step(netproto.TickRate / 2)
	if flown := s.out.World.Instances[1].Position.X() - home.X + 300; flown < 320 || flown > 440 {
		t.Errorf("after 0.6 s at 600 it has flown %v", flown)
	}
	if s.step(4 * netproto.TickRate); len(s.out.World.Instances) != 1 {
		t.Error("the arrow is still there")
	}
}

func TestARewoundClockStartsAfresh(t *testing.T) {
	s := newMatch(t)
	s.step(8)
	s.shoot()
	key := s.out.World.Instances[0].Key
	s.server.now = 1
	s.draw(0.01)
	if world := s.out.World; len(world.Instances) != 1 || world.Instances[0].Key == key || world.Time != 1.0/netproto.TickRate {
		t.Errorf("the old epoch lives on: %+v", world)
	}
}

func TestAResizedWindowKeepsTheViewAndPicking(t *testing.T) {
	s := newMatch(t)
	id := s.spawn("hfoo", 0, 400, 200)
	s.step(2)
	lens := s.out.World.Camera.FieldOfView
	for _, size := range [][2]int{{800, 600}, {2560, 1440}, {2520, 1080}} {
		s.width, s.height = size[0], size[1]
		s.step(1)
		at, world := s.pixel(400, 200), s.out.World
		if s.match.scene.Pick(at.X, at.Y) != id || world.Rect.W != float32(s.width) || world.Camera.FieldOfView != lens {
			t.Errorf("at %v: view %v with lens %v", size, world.Rect, world.Camera.FieldOfView)
		}
	}
}
