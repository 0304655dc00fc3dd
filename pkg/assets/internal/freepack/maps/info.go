package maps

import (
	"fmt"
	"image/color"
	"strconv"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
)

// How far the camera stays from the border, in world units.
const cameraMarginX, cameraMarginY = 512, 256

// describe fills in the info file and its texts.
func (p *plan) describe(m *w3x.Map) {
	m.Strings = w3x.Strings{}
	text := func(s string) string {
		n := len(m.Strings) + 1
		m.Strings[n] = s
		return fmt.Sprintf("TRIGSTR_%03d", n)
	}
	playable := p.size - 2*p.border
	x, y := float32(playable/2*tileSize-cameraMarginX), float32(playable/2*tileSize-cameraMarginY)
	m.Info = w3x.Info{
		Version: 25, Saves: 1, EditorVersion: 6059,
		Name: text(p.title), Author: text("ow3"), Description: text(p.description),
		CameraBounds:  [8]float32{-x, -y, x, y, -x, y, x, -y},
		Margins:       [4]int{p.border, p.border, p.border, p.border},
		PlayableWidth: playable, PlayableHeight: playable,
		Flags:   w3x.Melee | w3x.MaskedAreasVisible | w3x.CliffShoreWaves | w3x.RollingShoreWaves | w3x.ItemClassification,
		Tileset: p.look.tileset, Loading: w3x.Screen{Preset: -1}, DataSet: w3x.MeleeData,
		WaterTint: color.NRGBA{R: 255, G: 255, B: 255, A: 255},
		Forces:    []w3x.Force{{Players: ^w3x.PlayerSet(0), Name: text("Players")}},
	}
	for _, u := range m.Units {
		if u.Type == w3x.StartLocation {
			m.Info.Players = append(m.Info.Players, w3x.Player{
				Slot: u.Owner, Controller: w3x.User, Race: w3x.Human + w3x.Race(u.Owner%4),
				Name: text(fmt.Sprint("Player ", u.Owner+1)), X: u.X, Y: u.Y,
			})
		}
	}
	if p.story != nil {
		m.Info.Flags = m.Info.Flags&^w3x.Melee | w3x.FixedPlayerSettings | w3x.CustomForces
		for i := range m.Info.Players {
			m.Info.Players[i].Race = w3x.Human
		}
	}
	m.Info.SuggestedPlayers = text(strconv.Itoa(len(m.Info.Players)))
}
