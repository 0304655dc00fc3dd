package ui

import (
	"image/color"
	"slices"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/ui/input"
)

// script replaces the script's objects. Their IDs count from 1.
func (s *stage) script(values ...netproto.Message) {
	world := &s.server.world
	world.Objects = nil
	world.ObjectsRevision++
	for i, value := range values {
		world.Objects = append(world.Objects, netproto.Object{ID: netproto.ObjectID(i + 1), Audience: 1, Revision: world.ObjectsRevision, Value: value})
	}
	s.step(3)
}

func (s *stage) expectTexts(shown bool, texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if s.shows(text) != shown {
			s.t.Errorf("%q shows: %v, want %v", text, !shown, shown)
		}
	}
}

func TestScriptPanels(t *testing.T) {
	s := newMatch(t)
	white := netproto.Color(render.White)
	objects := []netproto.Message{
		&netproto.Board{Title: "Kills"},
		&netproto.Board{Title: "Leaders", Leaderboard: true},
		&netproto.BoardRow{Board: 1, Cells: []netproto.BoardCell{{Text: "Annabel", Width: 0.1}, {Text: "17", Width: 0.03}}},
		&netproto.BoardRow{Board: 2, Cells: []netproto.BoardCell{{Text: "Bartholomew"}, {Text: "1234"}}},
		&netproto.TimerWindow{Title: "Next wave", Seconds: 95},
		&netproto.TextTag{Text: "Floating", Size: 0.023, Color: white, At: netproto.Point(home), Permanent: true},
		&netproto.Quest{Title: "Find the well", Discovered: true, Items: []netproto.QuestItem{{Text: "Dig"}}},
		&netproto.Dialog{Message: "How hard?", Buttons: []netproto.DialogButton{{ID: 70, Text: "Easy"}, {ID: 71, Text: "Hard", Hotkey: 'H'}}},
	}
	s.script(objects...)
	s.checkLayout("a script's panels")
	s.expectTexts(true, "Kills", "Annabel", "Bartholomew", "1234", "Next wave", "1:35", "Floating", "How hard?")
	if s.clickOn(input.MouseLeft, s.part("Choices").Cell(0)); last[netproto.DialogChoice](s).Button != 70 {
		t.Error("a click chose nothing")
	}
	if s.key("H"); last[netproto.DialogChoice](s).Button != 71 {
		t.Error("a hotkey chose nothing")
	}
	s.clickOn(input.MouseLeft, s.part("Multiboard").Part("Fold"))
	s.expectTexts(false, "Annabel")
	s.key("F9")
	s.expectTexts(true, "Find the well", "Dig")
	s.key("escape")
	s.script()
	s.expectTexts(false, "Kills", "Leaders", "Next wave", "Floating", "How hard?")
}

func TestACinematicTakesTheControls(t *testing.T) {
	s := newMatch(t)
	s.spawn("hfoo", 0, 0, 0)
	s.script(
		&netproto.Interface{Cinematic: true, NoControl: true},
		&netproto.Transmission{Portrait: netproto.TypeOf("hfoo"), Speaker: "Guard", Text: "Halt!", Start: s.server.world.Tick, Seconds: 60},
		&netproto.Filter{Texture: `CameraMasks\Black_mask.blp`, Blend: netproto.BlendAlpha, To: netproto.Color(render.White), Start: s.server.world.Tick + 3, Seconds: 0.5},
	)
	s.step(netproto.TickRate / 4)
	if fade := s.out.Quads[0]; fade.Color != (color.NRGBA{A: 128}) || fade.Rect.H != float32(s.height) {
		t.Errorf("half a fade is %+v", fade)
	}
	s.expectTexts(true, "Guard", "Halt!")
	s.expectTexts(false, "Upkeep")
	if s.click(input.MouseLeft, s.pixel(0, 0)); s.server.asked != 0 {
		t.Error("a unit was selected")
	}
	if s.key("escape"); last[netproto.StringCommand](s).Line != "escape" {
		t.Error("the script did not hear Escape")
	}
}

func TestScriptFrames(t *testing.T) {
	s := newMatch(t)
	at := func(point int, x, y float32) (anchors [9]netproto.FrameAnchor) {
		anchors[point] = netproto.FrameAnchor{Set: true, Offset: netproto.Point{X: x, Y: y}}
		return anchors
	}
	gameUI := &netproto.ScriptFrame{Source: netproto.FromOrigin, Type: "GAME_UI"}
	s.script(gameUI,
		&netproto.ScriptFrame{
			Template: "ScriptDialogButton", Owner: 1, Anchors: at(4, 0.4, 0.3), Events: 1 << netproto.FrameClicked,
			Set: netproto.FieldText | netproto.FieldSize, Text: "Buy", Width: 0.1, Height: 0.05,
		},
		&netproto.ScriptFrame{Source: netproto.FromType, Type: "EDITBOX", Name: "Entry", Template: "EscMenuEditBoxTemplate", Owner: 1, Anchors: at(4, 0.4, 0.4)},
		&netproto.ScriptFrame{Source: netproto.FromOrigin, Type: "MINIMAP", Anchors: at(0, 0, 0.6)},
		&netproto.Interface{NoPanels: true},
		&netproto.Listening{Keys: []netproto.Key{'W'}},
	)
	if got := s.part("ScriptDialogButton").Pixels(); got != (render.Rect{X: 580, Y: 330, W: 120, H: 60}) || !s.shows("Buy") {
		t.Errorf("the button is at %v", got)
	}
	if minimap := s.part("Minimap"); !minimap.Shown() || minimap.Pixels().X != 160 || s.shows("Upkeep") {
		t.Errorf("the minimap is at %v", minimap.Pixels())
	}
	if s.click(input.MouseLeft, geom.Vec2{X: 640, Y: 360}); last[netproto.FrameInput](s) != (netproto.FrameInput{Frame: 2, Event: netproto.FrameClicked}) {
		t.Error("the click was not sent")
	}
	if s.key("W"); last[netproto.KeyInput](s).Key != 'W' {
		t.Error("the key was not sent")
	}
	s.clickOn(input.MouseLeft, s.part("Entry"))
	if s.write("abc"); last[netproto.FrameInput](s) != (netproto.FrameInput{Frame: 3, Event: netproto.FrameTyped, Text: "abc"}) {
		t.Error("the text was not sent")
	}
	if s.key("W"); last[netproto.KeyInput](s).Key != 0 {
		t.Error("a typed key was sent")
	}
	s.script(gameUI)
	s.expectTexts(false, "Buy")
}

func TestScriptsChangeTheWorldsLookAndSound(t *testing.T) {
	s := newMatch(t)
	ground, eye := s.match.scene.Terrain, s.out.World.Camera.Eye
	x, y := ground.NearestCorner(home)
	before := ground.Corner(x, y)
	s.script(
		&netproto.GroundPatch{Corners: []netproto.GroundCorner{{X: uint16(x), Y: uint16(y), Tile: netproto.TypeOf("Nsnw"), Blight: true}}},
		&netproto.Deformation{At: netproto.Point(home), Radius: 100, Depth: 50, Permanent: true},
		&netproto.Weather{Type: netproto.TypeOf("RAhr")},
		&netproto.Sound{ID: 4, File: "hum.wav", Volume: 0.5, Group: netproto.GroupGeneral},
		&netproto.Music{Stopped: true},
		&netproto.CameraRig{SourceShake: netproto.Shake{Size: 50, Speed: 900}},
	)
	after, world, mix := ground.Corner(x, y), s.out.World, s.Sound(&s.out)
	if after.Flags&w3x.Blight == 0 || after.Ground != before.Ground-50 || s.match.world.Terrain.GroundTiles[after.Texture] != w3x.FourCC("Nsnw") {
		t.Errorf("the corner went from %+v to %+v", before, after)
	}
	if len(world.Weather) != 1 || world.Camera.Eye.X() == eye.X() || mix.Music != nil || mix.Loops[len(mix.Loops)-1].File != "hum.wav" {
		t.Errorf("weather %v, eye %v, sound %+v", world.Weather, world.Camera.Eye, mix)
	}
	s.server.outbox = append(s.server.outbox, &netproto.Hush{Sound: 9})
	if s.step(1); !slices.Equal(s.Sound(&s.out).Stops, []uint64{9}) {
		t.Error("the sound was not stopped")
	}
	if s.script(); ground.Corner(x, y) != before {
		t.Errorf("the corner stays %+v", ground.Corner(x, y))
	}
}
