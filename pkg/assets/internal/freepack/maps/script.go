package maps

import (
	"bytes"
	"embed"
	"fmt"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/geom"
)

//go:embed scripts/*.j
var scripts embed.FS

// itemClasses maps the second letter of a loot code to the script's constant.
var itemClasses = map[byte]string{'i': "ITEM_TYPE_PERMANENT", 'j': "ITEM_TYPE_CHARGED", 'k': "ITEM_TYPE_POWERUP"}

// script writes the JASS that sets up m as its other files describe it, and then calls Begin.
func (d design) script(m *w3x.Map) []byte {
	s := new(bytes.Buffer)
	parts := []string{"common", "melee"}
	if d.story != nil {
		parts = append([]string{"common"}, d.story...)
	}
	for _, name := range parts {
		text, err := scripts.ReadFile("scripts/" + name + ".j")
		if err != nil {
			panic(err) // embedded
		}
		fmt.Fprintf(s, "%s\n", text)
	}
	call := func(format string, args ...any) { fmt.Fprintf(s, "    call "+format+"\n", args...) }
	function := func(name string, body func()) {
		fmt.Fprintf(s, "\nfunction %s takes nothing returns nothing\n", name)
		body()
		s.WriteString("endfunction\n")
	}

	for _, u := range m.Units {
		if len(u.Drops) > 0 {
			function(fmt.Sprint("Loot", u.EditorID), func() {
				for _, set := range u.Drops {
					code := set[0].Type.String()
					call("UnitDropItem(GetTriggerUnit(), ChooseRandomItemEx(%s, %c))", itemClasses[code[1]], code[3])
				}
				call("DestroyTrigger(GetTriggeringTrigger())")
			})
		}
	}
	function("Populate", func() {
		for _, u := range m.Units {
			creep := fmt.Sprintf("Creep('%v', %.1f, %.1f, %.1f)", u.Type, u.X, u.Y, geom.Radians(u.Facing).Degrees())
			building := fmt.Sprintf("Building('%v', %.1f, %.1f)", u.Type, u.X, u.Y)
			switch {
			case len(u.Drops) > 0:
				call("WhenDefeated(%s, function Loot%d)", creep, u.EditorID)
			case u.Owner == neutralHostile:
				call("%s", creep)
			case u.Gold > 0:
				call("SetResourceAmount(%s, %d)", building, u.Gold)
			case u.Owner == neutralPassive:
				call("%s", building)
			}
		}
	})
	function("main", func() {
		call("SetScene(%.1f, %.1f)", m.Info.CameraBounds[2], m.Info.CameraBounds[3])
		call("Populate()")
		call("InitBlizzard()")
		call("Begin()")
	})
	function("config", func() {
		call("SetMapName(%q)", m.Info.Name)
		call("SetMapDescription(%q)", m.Info.Description)
		call("SetPlayers(%d)", len(m.Info.Players))
		call("SetTeams(%d)", len(m.Info.Players))
		call("SetGamePlacement(MAP_PLACEMENT_TEAMS_TOGETHER)")
		for _, p := range m.Info.Players {
			call("Seat(%d, %.1f, %.1f, ConvertRacePref(%d))", p.Slot, p.X, p.Y, 1<<raceBit[p.Race])
		}
		if d.story == nil {
			call("InitGenericPlayerSlots()")
			return
		}
		call("SetGamePlacement(MAP_PLACEMENT_USE_MAP_SETTINGS)")
		for _, p := range m.Info.Players {
			call("SetPlayerRaceSelectable(Player(%d), false)", p.Slot)
			call("SetPlayerTeam(Player(%d), 0)", p.Slot)
		}
	})
	return s.Bytes()
}

// raceBit is each race's place in the script's race preferences.
var raceBit = map[w3x.Race]int{w3x.Human: 0, w3x.Orc: 1, w3x.NightElf: 2, w3x.Undead: 3}
