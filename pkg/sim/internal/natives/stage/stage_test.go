package stage_test

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// play runs the body of a Lua map's main, and one tick.
func play(t *testing.T, body string) *simtest.Game {
	t.Helper()
	g := simtest.With(t, simtest.Config{Lua: true, Script: `
		function me(n) return GetLocalPlayer() == Player(n) end
		function on(action) local t = CreateTrigger() TriggerAddAction(t, action) return t end
		function main() ` + body + "\nend"})
	g.Tick()
	t.Cleanup(func() {
		if len(g.World.Problems) > 0 {
			t.Errorf("problems: %+v", g.World.Problems)
		}
	})
	return g
}

// wire hands the reliable lane straight to a mirror.
type wire struct {
	t      *testing.T
	mirror netproto.Mirror
}

func (w *wire) Send(data []byte) {
	m, err := netproto.Unmarshal(data)
	if err != nil {
		w.t.Fatal(err)
	}
	w.mirror.Apply(m)
}
func (*wire) Flush()              {}
func (*wire) SendDatagram([]byte) {}
func (*wire) Backlog() int        { return 0 }

// joining is the objects that a viewer who joins now is sent.
func joining(t *testing.T, g *simtest.Game, viewer netproto.Player) map[netproto.ObjectID]netproto.Message {
	t.Helper()
	link := &wire{t: t}
	if err := netproto.NewEncoder(link, 1<<20).Encode(g.View.Scene().View(viewer)); err != nil {
		t.Fatal(err)
	}
	objects, _ := link.mirror.Objects()
	return objects
}

func shown[T netproto.Message](t *testing.T, g *simtest.Game, viewer netproto.Player) (all []T, ids []netproto.ObjectID) {
	t.Helper()
	objects := joining(t, g, viewer)
	for _, id := range slices.Sorted(maps.Keys(objects)) {
		if o, ok := objects[id].(T); ok {
			all, ids = append(all, o), append(ids, id)
		}
	}
	return all, ids
}

// expect compares what players 0, 1 and 2 are shown of one type, before and after a save.
func expect[T netproto.Message](t *testing.T, g *simtest.Game, describe func(T) string, want ...string) {
	t.Helper()
	loaded := g.Reload()
	for p, wanted := range want {
		got, viewer := "", netproto.Player(p)
		all, _ := shown[T](t, g, viewer)
		for _, o := range all {
			got += describe(o) + ";"
		}
		if got != wanted {
			t.Errorf("player %d has the %T %q, want %q", p, *new(T), got, wanted)
		}
		if !reflect.DeepEqual(joining(t, g, viewer), joining(t, loaded, viewer)) {
			t.Errorf("player %d is shown something else after a load", p)
		}
	}
}

func expectTexts(t *testing.T, g *simtest.Game, want ...string) {
	t.Helper()
	for p, wanted := range want {
		got := ""
		for _, n := range g.Notices {
			if text, ok := n.Message.(*netproto.Text); ok && n.Audience.Has(netproto.Player(p)) {
				got += text.Text + ";"
			}
		}
		if got != wanted {
			t.Errorf("player %d read %q, want %q", p, got, wanted)
		}
	}
}

func TestMessagesReachTheirPlayers(t *testing.T) {
	g := play(t, `
		print("all")
		DisplayTextToPlayer(Player(1), 0, 0, "one")
		if me(2) then DisplayTextToPlayer(Player(1), 0, 0, "nobody") print("two") end
		DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 5, "id" .. GetPlayerId(GetLocalPlayer()))`)
	expectTexts(t, g, "all;id0;", "all;one;id1;", "all;two;id2;")
}

func TestPanelsDifferBetweenViewers(t *testing.T) {
	g := play(t, `
		local b = CreateMultiboard()
		MultiboardSetRowCount(b, 2) MultiboardSetColumnCount(b, 1) MultiboardSetItemsValue(b, "x")
		if me(1) then MultiboardSetItemValue(MultiboardGetItem(b, 1, 0), "mine") end
		MultiboardDisplay(b, not me(2))
		local clock = CreateTimer() TimerStart(clock, 30, false, nil)
		local w = CreateTimerDialog(clock) TimerDialogSetTitle(w, "Wave") TimerDialogDisplay(w, me(0))
		local q = CreateQuest() QuestSetTitle(q, "Secret") QuestSetDiscovered(q, me(2))
		local l = CreateLeaderboard() LeaderboardAddItem(l, "low", 1, Player(0)) LeaderboardAddItem(l, "high", 9, Player(1))
		LeaderboardSortItemsByValue(l, false) PlayerSetLeaderboard(Player(2), l) LeaderboardDisplay(l, true)`)
	expect(t, g, func(r *netproto.BoardRow) string { return r.Cells[0].Text }, "x;x;", "x;mine;", "high;low;")
	expect(t, g, func(w *netproto.TimerWindow) string { return w.Title }, "Wave;", "", "")
	expect(t, g, func(q *netproto.Quest) string { return q.Title }, ";", ";", "Secret;")
	windows, _ := shown[*netproto.TimerWindow](t, g, 0)
	g.Near("time left at 10 s", float32(windows[0].Left(10)), 20, 0.01)
	g.CheckSave(1)
}

func TestOnlyAShownDialogCanBeClicked(t *testing.T) {
	g := play(t, `
		local d = DialogCreate() DialogSetMessage(d, "Pick") DialogAddButton(d, "A", 0)
		local b = DialogAddButton(d, "B", 66)
		TriggerRegisterDialogEvent(on(function() print(GetPlayerId(GetTriggerPlayer()) .. tostring(GetClickedButton() == b)) end), d)
		DialogDisplay(Player(0), d, true) DialogDisplay(Player(1), d, true)`)
	dialogs, _ := shown[*netproto.Dialog](t, g, 1)
	choice := &netproto.DialogChoice{Button: dialogs[0].Buttons[1].ID}
	for _, p := range []world.Player{2, 1, 1} {
		g.Send(p, choice)
	}
	expectTexts(t, g, "1true;")
	expect(t, g, func(d *netproto.Dialog) string { return d.Message }, "Pick;", "", "")
}

func TestTextTagsAreLocalAndExpire(t *testing.T) {
	g := play(t, `
		SetTextTagText(CreateTextTag(), "stays", 0.02)
		if me(1) then
			local t = CreateTextTag() SetTextTagText(t, "goes", 0.02) SetTextTagPermanent(t, false) SetTextTagLifespan(t, 1)
		end`)
	text := func(tag *netproto.TextTag) string { return tag.Text }
	expect(t, g, text, "stays;", "stays;goes;", "stays;")
	g.CheckSave(1.5)
	expect(t, g, text, "stays;", "stays;", "stays;")
}

func TestCameraPansForOnePlayer(t *testing.T) {
	g := play(t, `
		SetCameraPosition(0, 0)
		if me(1) then PanCameraToTimed(1000, 0, 2) SetCameraField(CAMERA_FIELD_TARGET_DISTANCE, 2650, 2) end
		TimerStart(CreateTimer(), 3, false, function() print(R2I(GetCameraTargetPositionX())) end)`)
	g.CheckSave(1 - world.TickSeconds)
	players := &g.View.Scene().Players
	g.Near("halfway", players[1].Camera.Target.X, 500, 1)
	g.Near("distance", players[1].Camera.Distance, 2150, 1)
	g.Near("another's distance", players[0].Camera.Distance, 1650, 0)
	g.Send(2, &netproto.Look{Target: netproto.Point{X: 77}, Distance: 1650})
	g.Run(2)
	expectTexts(t, g, "0;", "1000;", "77;")
}

func TestEffectsAndTintsDifferBetweenViewers(t *testing.T) {
	g := play(t, `
		FogEnable(false) FogMaskEnable(false)
		local path = ""
		if me(0) then path = "a.mdl" elseif me(1) then path = "b.mdl" end
		AddSpecialEffect(path, 0, 0)
		local u = CreateUnit(Player(0), FourCC("hfoo"), 0, 0, 0)
		SetUnitVertexColor(u, 10, 0, 0, 255)
		if me(2) then SetUnitVertexColor(u, 20, 0, 0, 255) end`)
	g.Run(2)
	for _, game := range []*simtest.Game{g, g.Reload()} {
		scene := game.View.Scene()
		var models [3]string
		var reds [3]uint8
		for p := range netproto.Player(3) {
			for e := range scene.View(p).Entities() {
				models[p], reds[p] = models[p]+scene.Config.Get(e.Model), reds[p]+e.Tint.R
			}
		}
		if models != [3]string{"a.mdl", "b.mdl", ""} || reds != [3]uint8{10, 10, 20} {
			t.Errorf("got the models %q and the reds %v", models, reds)
		}
	}
}

func TestLoopsLastUntilStopped(t *testing.T) {
	g := play(t, `
		local s = CreateSound("hum.wav", true, false, false, 0, 0, "")
		if not me(0) then StartSound(s) end
		if me(2) then StopSound(s, false, false) PlayMusic("two.mp3") end
		print(GetSoundIsPlaying(s))`)
	expect(t, g, func(s *netproto.Sound) string { return s.File }, "", "hum.wav;", "")
	expect(t, g, func(m *netproto.Music) string { return m.List }, "", "", "two.mp3;")
	expectTexts(t, g, "false;", "true;", "false;")
}

func TestBlightInFogStaysUnknown(t *testing.T) {
	g := play(t, "")
	g.Spawn("hfoo", 0, 0, 0)
	scout := g.Spawn("hfoo", 1, 3000, 0)
	g.Economy.SetBlight(geom.Around(simtest.At(0, 0), 0), true, true)
	g.CheckSave(1)
	blight := func(p *netproto.GroundPatch) string {
		if len(p.Corners) != 1 || !p.Corners[0].Blight {
			return "wrong"
		}
		return w3x.ID(p.Corners[0].Tile).String()
	}
	expect(t, g, blight, "Lgrs;", "", "")

	g.World.RemoveUnit(scout.ID)
	scout = g.Spawn("hfoo", 2, 100, 100)
	g.Run(1)
	g.World.RemoveUnit(scout.ID)
	g.Run(2)
	g.Economy.SetBlight(geom.Around(simtest.At(0, 0), 0), true, false)
	g.CheckSave(1)
	expect(t, g, blight, "", "", "Lgrs;")
}

func TestFramesKeepEachViewersText(t *testing.T) {
	g := play(t, `
		local box = BlzCreateFrameByType("EDITBOX", "Box", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 3)
		BlzFrameSetText(box, "all")
		if me(1) then BlzFrameSetText(BlzGetFrameByName("Box", 3), "one") end
		BlzTriggerRegisterFrameEvent(on(function() print(BlzFrameGetText(box)) end), box, FRAMEEVENT_EDITBOX_ENTER)
		BlzTriggerRegisterPlayerKeyEvent(on(function() BlzDestroyFrame(box) end), Player(0), OSKEY_Q, 2, true)`)
	text := func(f *netproto.ScriptFrame) string { return f.Text }
	expect(t, g, text, ";all;", ";one;", ";all;")
	expect(t, g, func(l *netproto.Listening) string { return string(rune(l.Keys[0])) }, "Q;", "", "")
	_, ids := shown[*netproto.ScriptFrame](t, g, 2)
	g.Send(2, &netproto.FrameInput{Frame: ids[1], Event: netproto.FrameSubmitted, Text: "typed"})
	expectTexts(t, g, "all;", "one;", "typed;")
	g.Send(0, &netproto.KeyInput{Key: 'Q', Down: true})
	expect(t, g, text, ";all;")
	g.Send(0, &netproto.KeyInput{Key: 'Q', Modifiers: 2, Down: true})
	expect(t, g, text, ";", ";", ";")
}

func TestALocalSelectionFiresItsEventForEveryone(t *testing.T) {
	g := play(t, `
		TriggerRegisterPlayerUnitEvent(on(function() print("selected") end), Player(1), EVENT_PLAYER_UNIT_SELECTED, nil)
		local u = CreateUnit(Player(1), FourCC("hfoo"), 0, 0, 0)
		if me(1) then ClearSelection() SelectUnit(u, true) end`)
	expectTexts(t, g, "selected;", "selected;", "selected;")
}
