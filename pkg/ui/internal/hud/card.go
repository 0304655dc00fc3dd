package hud

import (
	"cmp"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/ui/internal/frame"
	"github.com/ow3-project/ow3/pkg/ui/internal/scene"
)

const (
	cardColumns, cardRows = 4, 3
	inventorySlots        = 6
	gridKeys              = "QWERASDFZXCV"
)

var noManaTint = color.NRGBA{R: 90, G: 110, B: 255, A: 255}

// cardKey is all that decides which buttons show. A changed UnitUI is a new value.
type cardKey struct {
	ui     *netproto.UnitUI
	page   netproto.Page
	aiming bool
}

func (h *HUD) fillCard() {
	key := cardKey{h.unitUI(), h.page, h.aiming != nil}
	if key == h.cardFor {
		return
	}
	h.cardFor = key
	clear(h.card[:])
	if key.aiming || key.page != netproto.PageMain {
		h.card[len(h.card)-1] = &action{back: true, icon: h.art.Symbol("cancel"), hotkey: defs.Escape, title: "Cancel"}
	}
	var displaced []*action
	for _, b := range key.ui.Buttons {
		if b.Page != key.page || key.aiming || b.Column >= cardColumns || b.Row >= cardRows {
			continue
		}
		if a, slot := h.newAction(b), int(b.Row)*cardColumns+int(b.Column); h.card[slot] == nil {
			h.card[slot] = a
		} else {
			displaced = append(displaced, a)
		}
	}
	for slot := len(h.card) - 1; slot >= 0 && len(displaced) > 0; slot-- {
		if h.card[slot] == nil {
			h.card[slot], displaced = displaced[0], displaced[1:]
		}
	}
}

// keyOf names the key that presses a slot of the card.
func (h *HUD) keyOf(slot int) string {
	switch a := h.card[slot]; {
	case a == nil || a.button.Flags&netproto.ButtonPassive != 0:
		return ""
	case a.hotkey == defs.Escape:
		return "Esc"
	case h.Console.Text("ui_hotkeys") == "grid":
		return gridKeys[slot : slot+1]
	case a.hotkey == 0:
		return ""
	default:
		return string(rune(a.hotkey))
	}
}

func (h *HUD) hotkey(key string) {
	h.fillCard()
	for slot, a := range h.card {
		if strings.EqualFold(h.keyOf(slot), key) {
			h.press(a)
			return
		}
	}
}

// PressKey presses the button with a hotkey of its own, whatever keys the player has chosen.
func (h *HUD) PressKey(key rune) {
	h.updateSelection()
	h.fillCard()
	for _, a := range h.card {
		if a != nil && a.hotkey == defs.Hotkey(key) {
			h.press(a)
			return
		}
	}
}

// tile is what a Tile frame shows.
type tile struct {
	icon             render.TextureID
	grey             bool
	tint             color.NRGBA
	sweep            float32
	count, key       string
	active, autocast bool
	bars             *netproto.Entity
}

func count(n int32) string {
	if n <= 0 {
		return ""
	}
	return strconv.Itoa(int(n))
}

func (h *HUD) show(f *frame.Frame, t tile) {
	icon := f.Part("Icon")
	icon.Hidden = t.icon == 0
	icon.Image.ID, icon.Image.Grey, icon.Image.Color = t.icon, t.grey, t.tint
	if t.grey {
		icon.Image.Color = color.NRGBA{R: 130, G: 130, B: 130, A: 255}
	}
	f.Disabled = t.icon == 0
	f.Part("Sweep").Hidden, f.Part("Sweep").Image.Sweep = t.sweep <= 0, t.sweep
	f.Part("Count").Text, f.Part("Key").Text = t.count, t.key
	f.Part("Active").Hidden = !t.active
	f.Part("Autocast").Hidden, f.Part("Autocast").Alpha = !t.autocast, 0.75+0.25*float32(math.Sin(5*h.Now))
	life, mana := f.Part("Life"), f.Part("Mana")
	life.Hidden, mana.Hidden = t.bars == nil, t.bars == nil || t.bars.MaxMana == 0
	if t.bars != nil {
		life.Value, mana.Value = 100*scene.Share(t.bars.Life, t.bars.MaxLife), 100*scene.Share(t.bars.Mana, t.bars.MaxMana)
		life.Image.Color = scene.LifeColor(life.Value / 100)
	}
}

func (h *HUD) updateCard() {
	h.fillCard()
	grid, e := h.Root.Part("Card"), h.Scene.Entity(h.selection.active)
	for slot, a := range h.card {
		cell := grid.Cell(slot)
		if cell.OnEvent == nil {
			cell.OnEvent = func(e frame.Event) { h.onCard(slot, e.Kind) }
		}
		if a == nil {
			cell.Hidden = h.Script.NoPanels
			h.show(cell, tile{})
			continue
		}
		b := a.button
		t := tile{
			icon: a.icon, grey: b.Flags&netproto.ButtonDisabled != 0, sweep: h.remaining(b.Cooldown), count: count(b.Count),
			key: h.keyOf(slot), active: b.Flags&netproto.ButtonActive != 0, autocast: b.Flags&netproto.ButtonAutocastOn != 0,
		}
		if e != nil && b.Kind == netproto.ButtonAbility && b.Mana > e.Mana {
			t.tint = noManaTint
		}
		if h.show(cell, t); cell.Hovered() {
			h.tip = tip{title: a.title, key: t.key, cost: [4]int32{b.Gold, b.Lumber, b.Food, b.Mana}, warning: h.requirements(b), body: a.body}
			if b.Autocast != 0 {
				h.tip.body += "|n|cffaaaaaaRight-click to switch autocast on or off.|r"
			}
		}
	}
}

func (h *HUD) onCard(slot int, kind frame.EventKind) {
	switch a := h.card[slot]; {
	case a == nil || h.Script.NoControl:
	case kind == frame.Clicked:
		h.press(a)
	case kind == frame.RightClicked && a.button.Autocast != 0:
		o := h.order(a.button)
		o.Order = a.button.Autocast
		h.give(o)
	}
}

func (h *HUD) updateInventory() {
	grid, slots := h.Root.Part("Inventory"), h.unitUI().Inventory
	h.Root.Part("InventoryCover").Hidden = len(slots) > 0
	grid.HideCells(len(slots))
	for i, slot := range slots[:min(len(slots), inventorySlots)] {
		cell := grid.Cell(i)
		if cell.OnEvent == nil {
			cell.OnEvent = func(e frame.Event) { h.onItem(i, e.Kind) }
		}
		if slot.Type == 0 {
			h.show(cell, tile{})
			cell.Disabled = !h.carrying()
			continue
		}
		item := h.art.Defs.Item(defs.ID(slot.Type))
		h.show(cell, tile{
			icon: h.art.Icon(item.Common, item.Button.Icon, item.Name), count: count(slot.Charges), sweep: h.remaining(slot.Cooldown),
			active: h.aiming != nil && int(h.aiming.order.Slot) == i+1,
		})
		if cell.Hovered() {
			h.tip = tip{title: item.Name, body: h.art.Defs.Expand(cmp.Or(item.Button.Ubertip, item.Description))}
			if h.unitUI().Controlled {
				h.tip.body += "|n|cffaaaaaaRight-click to move, give, drop or sell it.|r"
			}
		}
	}
}

func (h *HUD) carrying() bool { return h.aiming != nil && h.aiming.order.Order == orderDropItem }

func (h *HUD) onItem(i int, kind frame.EventKind) {
	ui := h.unitUI()
	if i >= len(ui.Inventory) || !ui.Controlled || h.Script.NoControl {
		return
	}
	slot := ui.Inventory[i]
	o := netproto.Order{Units: []netproto.EntityID{ui.Unit}, Order: slot.Order, Slot: uint8(i + 1)}
	switch {
	case kind == frame.Clicked && h.carrying():
		o.Order, o.Slot = orderMoveSlot+netproto.OrderID(i), h.aiming.order.Slot
		h.begin(o, netproto.AimNone, 0)
	case kind == frame.Clicked && slot.Order != 0:
		h.begin(o, slot.Aim, slot.Area)
	case kind == frame.RightClicked && slot.Type != 0:
		o.Order = orderDropItem
		h.begin(o, netproto.AimEither, 0)
	}
}
