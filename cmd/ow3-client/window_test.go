//go:build linux && cgo

package main

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestAUnitObeysTheMouse(t *testing.T) {
	t.Parallel()
	server := binary(t, "ow3-server", "--child", "--listen", "127.0.0.1:0", "--metrics", "off", "--state-dir", t.TempDir(), "--start-after", "1", "--seed", "1")
	if _, err := server.StdinPipe(); err != nil { // a child lives while its input is open
		t.Fatal(err)
	}
	p := newPlayer(t, t.TempDir(), "--connect", strings.TrimPrefix(firstLine(t, server), "listening "))
	p.awaitUnit("the player's units", func(u unit) bool { return u.owner == 0 })

	p.drag(pixel{40, 40}, pixel{windowWidth - 20, 250})
	boxed := p.await("the box to select", func(s sight) bool { return len(s.selected()) > 1 }).selected()
	p.click(slices.MaxFunc(boxed, func(a, b unit) int { return a.at.x + a.at.y - b.at.x - b.at.y }).at, 1) // none is in its way
	chosen := p.await("the click to select one", func(s sight) bool { return len(s.selected()) == 1 }).selected()[0]

	goal := pixel{windowWidth/2 + 110, 220}
	p.click(goal, 3)
	arrived := p.awaitUnit("the unit to arrive", func(u unit) bool {
		return u.id == chosen.id && u.speed == 0 && math.Hypot(float64(u.at.x-goal.x), float64(u.at.y-goal.y)) < 8
	})
	if walked := math.Hypot(float64(arrived.x-chosen.x), float64(arrived.y-chosen.y)); walked < 100 {
		t.Errorf("it walked only %.0f, from %+v to %+v", walked, chosen, arrived)
	}
}
