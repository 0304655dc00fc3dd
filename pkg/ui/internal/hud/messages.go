package hud

import (
	"cmp"
	"image/color"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/ui/internal/cue"
	"github.com/ow3-project/ow3/pkg/ui/internal/frame"
	"github.com/ow3-project/ow3/pkg/ui/internal/markup"
	"github.com/ow3-project/ow3/pkg/ui/internal/shell"
)

const (
	chatSeconds, refusalSeconds = 12, 3
	maxTextLines, maxChatLines  = 14, 6
	maxLogLines, maxAlerts      = 300, 8
)

type line struct {
	text  string
	until float64
}

// feed is a column of lines that each go away in time.
type feed struct {
	lines []line
	text  string
}

func (f *feed) add(text string, until float64, limit int) {
	f.lines = append(f.lines[max(0, len(f.lines)-limit+1):], line{text, until})
	f.text = ""
}

func (f *feed) at(now float64) string {
	before := len(f.lines)
	if f.lines = slices.DeleteFunc(f.lines, func(l line) bool { return l.until <= now }); len(f.lines) != before || f.text == "" {
		texts := make([]string, len(f.lines))
		for i, l := range f.lines {
			texts[i] = l.text
		}
		f.text = strings.Join(texts, " |r\n")
	}
	return f.text
}

type messages struct {
	texts, chat, refusal feed
	log                  []string
	scope                netproto.ChatScope
	alerts               []geom.Vec2 // newest first
	nextAlert            int
}

// Legible is a team's colour, lightened enough to read on a dark panel.
func Legible(t render.Team) color.NRGBA {
	c := t.Color()
	lift := max(0, 120-(30*int(c.R)+59*int(c.G)+11*int(c.B))/100)
	channel := func(v uint8) uint8 { return uint8(min(int(v)+lift, 255)) }
	return color.NRGBA{R: channel(c.R), G: channel(c.G), B: channel(c.B), A: 255}
}

var scopeNames = map[netproto.ChatScope]string{netproto.ChatAll: "All", netproto.ChatAllies: "Allies", netproto.ChatObservers: "Observers"}

// ChatLine writes a line of chat so that neither its name nor its text can carry codes.
func ChatLine(c *netproto.Chat, team render.Team) string {
	if c.Scope == netproto.ChatServer {
		return "|cffffd060" + markup.Escape(c.Text) + "|r"
	}
	return "[" + scopeNames[c.Scope] + "] " + markup.Colored(Legible(team), markup.Escape(c.Name)+":") + " " + markup.Escape(c.Text)
}

// Log returns the match's messages and chat, oldest first.
func (h *HUD) Log() string { return strings.Join(h.messages.log, " |r\n") }

func (h *HUD) record(text string) {
	m := &h.messages
	m.log = append(m.log[max(0, len(m.log)-maxLogLines+1):], "|cff909090"+shell.Clock(h.Scene.Tick()/netproto.TickRate)+"|r "+text)
}

// Notify shows a message from the server, if it is one for the HUD.
func (h *HUD) Notify(message netproto.Message) {
	switch m := message.(type) {
	case *netproto.Chat:
		text := ChatLine(m, h.team(m.From))
		h.messages.chat.add(text, h.Now+chatSeconds, maxChatLines)
		h.record(text)
		h.play("chat")
	case *netproto.Text:
		h.Show(m.Text, m.Seconds)
	case *netproto.Refusal:
		h.refuse(m.Key, m.Text)
	case *netproto.Alert:
		h.alert(m)
	case *netproto.Select:
		h.selection.told, h.selection.toldUntil = m, h.Now+toldPatience
	}
}

// Show puts marked-up text on the screen. Zero seconds is time enough to read it.
func (h *HUD) Show(text string, seconds float32) {
	h.messages.texts.add(text, h.Now+float64(cmp.Or(seconds, 5+float32(len(text))/12)), maxTextLines)
	h.record(text)
}

// ClearTexts removes what Show put on the screen.
func (h *HUD) ClearTexts() { h.messages.texts = feed{} }

func (h *HUD) refuse(key, text string) {
	h.messages.refusal.add(text, h.Now+refusalSeconds, 1)
	h.Cues.Add(cue.Cue{Kind: cue.Refusal, Name: key})
}

// In alertTexts, % stands for the name of the alert's type.
var alertTexts = map[netproto.AlertKind]string{
	netproto.AlertUnderAttack: "|cffff6050Your forces are under attack!", netproto.AlertTownAttacked: "|cffff6050Your town is under attack!",
	netproto.AlertAllyAttacked: "|cffffb040An ally is under attack!", netproto.AlertUnitTrained: "Ready: %",
	netproto.AlertConstructed: "Built: %", netproto.AlertResearched: "Researched: %", netproto.AlertUpgraded: "Upgraded: %",
	netproto.AlertHeroDied: "|cffff6050Your % has fallen.", netproto.AlertHeroLevel: "Your % has gained a level.",
	netproto.AlertHeroRevived: "Your % has returned.", netproto.AlertMineLow: "|cffffb040A gold mine is running low.",
	netproto.AlertMineCollapsed: "|cffffb040A gold mine has collapsed.", netproto.AlertUpkeep: "|cffffb040Upkeep has changed.",
}

func (h *HUD) alert(a *netproto.Alert) {
	h.Cues.Add(cue.Cue{Kind: cue.Alert, Alert: a.Kind, Type: a.Type})
	if text := alertTexts[a.Kind]; text != "" {
		h.Show(strings.ReplaceAll(text, "%", h.art.Defs.Name(defs.ID(a.Type))), 5)
	}
	c := relationColors[own]
	switch a.Kind {
	case netproto.AlertUpkeep:
		return
	case netproto.AlertUnderAttack, netproto.AlertTownAttacked, netproto.AlertAllyAttacked, netproto.AlertHeroDied:
		c = relationColors[hostile]
	case netproto.AlertPing:
		c = Legible(h.team(a.From))
	}
	h.Ping(geom.Vec2(a.At), c, 3)
	h.Remember(geom.Vec2(a.At))
}

// Remember adds a place to those that goto_alert steps through.
func (h *HUD) Remember(at geom.Vec2) {
	m := &h.messages
	m.alerts, m.nextAlert = slices.Insert(m.alerts[:min(len(m.alerts), maxAlerts-1)], 0, at), 0
}

func (h *HUD) gotoAlert() {
	if m := &h.messages; len(m.alerts) > 0 {
		h.Scene.Camera.MoveTo(m.alerts[m.nextAlert%len(m.alerts)])
		m.nextAlert++
	}
}

func (h *HUD) buildMessages() {
	box := h.Root.Part("ChatInput")
	box.MaxLength = netproto.MaxChat / 4
	box.On(frame.Submitted, func() {
		h.say(h.messages.scope, box.Text)
		h.Frames.Focus(nil)
	})
}

func (h *HUD) say(scope netproto.ChatScope, text string) {
	if strings.TrimSpace(text) != "" {
		h.Send(&netproto.Chat{Scope: scope, Text: text})
	}
}

func (h *HUD) openChat(scope netproto.ChatScope) {
	h.messages.scope = scope
	h.Root.Part("ChatBar").Hidden, h.Root.Part("ChatScope").Text = false, scopeNames[scope]+":"
	h.Root.Part("ChatInput").SetText("")
	h.Frames.Focus(h.Root.Part("ChatInput"))
}

func (h *HUD) updateMessages() {
	m := &h.messages
	h.Root.Part("Texts").Text, h.Root.Part("Chat").Text = m.texts.at(h.Now), m.chat.at(h.Now)
	prompt := m.refusal.at(h.Now)
	if prompt == "" && h.aiming != nil {
		prompt = "|cffffffffChoose a target."
		if h.aiming.accepts == netproto.AimSite {
			prompt = "|cffffffffChoose where to build."
		}
	}
	h.Root.Part("Prompt").Text = prompt
	h.Root.Part("ChatBar").Hidden = !h.Root.Part("ChatInput").Focused()
}
