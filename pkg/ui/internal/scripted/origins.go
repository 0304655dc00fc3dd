package scripted

import (
	"strconv"
	"strings"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/ui/internal/frame"
)

// gameFrames gives our frames for the game's names and origin types, by index.
var gameFrames = map[string][]string{
	"WORLD_FRAME": {"WorldView"}, "HERO_BAR": {"Heroes"}, "MINIMAP": {"Minimap"}, "PORTRAIT": {"Portrait"},
	"UBERTOOLTIP": {"Tip"}, "CHAT_MSG": {"Chat"}, "UNIT_MSG": {"Texts"}, "UNIT_PANEL_BUFF_BAR": {"Buffs"},
	"MINIMAP_BUTTON": {"PingButton", "TerrainButton", "ColorsButton"},
	"SYSTEM_BUTTON":  {"MenuButton", "AlliesButton", "LogButton", "QuestsButton"},

	"MiniMapFrame": {"Minimap"}, "CommandBarFrame": {"Card"}, "ResourceBarFrame": {"Resources"}, "UpperButtonBarFrame": {"MenuButtons"},
	"UpperButtonBarMenuButton": {"MenuButton"}, "UpperButtonBarAlliesButton": {"AlliesButton"},
	"UpperButtonBarChatButton": {"LogButton"}, "UpperButtonBarQuestsButton": {"QuestsButton"},
	"ResourceBarGoldText": {"GoldAmount"}, "ResourceBarLumberText": {"LumberAmount"},
	"ResourceBarSupplyText": {"FoodAmount"}, "ResourceBarUpkeepText": {"UpkeepLevel"},
	"Multiboard": {"Multiboard"}, "Leaderboard": {"Leaderboard"},
}

// gameGrids gives the grid, and its size, for each kind of button.
var gameGrids = map[string]struct {
	name  string
	cells int
}{
	"COMMAND_BUTTON": {"Card", 12}, "CommandButton": {"Card", 12},
	"ITEM_BUTTON": {"Inventory", 6}, "InventoryButton": {"Inventory", 6}, "HERO_BUTTON": {"Heroes", 7},
}

// gameFrame finds the part of the HUD that a script means, or nil if it has none.
func (v *View) gameFrame(s *netproto.ScriptFrame) *frame.Frame {
	kind, index := s.Type, int(s.Index)
	if s.Source == netproto.FromGame {
		var number string
		kind, number, _ = strings.Cut(s.Name, "_")
		index, _ = strconv.Atoi(number) // most names have none
	}
	if grid := gameGrids[kind]; index >= 0 && index < grid.cells {
		return v.hud.Root.Part(grid.name).Cell(index)
	}
	if names := gameFrames[kind]; index >= 0 && index < len(names) {
		return v.hud.Root.Part(names[index])
	}
	return nil
}
