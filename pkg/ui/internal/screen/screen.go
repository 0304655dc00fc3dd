// Package screen is the menus: the pages shown outside a match, and the dialogs shown over one.
package screen

import (
	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/ui/input"
	"github.com/ow3-project/ow3/pkg/ui/internal/frame"
	"github.com/ow3-project/ow3/pkg/ui/internal/hud"
	"github.com/ow3-project/ow3/pkg/ui/internal/markup"
	"github.com/ow3-project/ow3/pkg/ui/internal/scripted"
	"github.com/ow3-project/ow3/pkg/ui/internal/shell"
)

// Menus shows one page or dialog at a time.
type Menus struct {
	Frames  *frame.System
	Source  *frame.Source
	Assets  render.Assets
	Console shell.Console
	Files   *assets.FS
	// MapDir and ReplayDir are the player's own folders.
	MapDir, ReplayDir string

	// Session is nil when there is none, and HUD and Script outside a match.
	Session shell.Session
	HUD     *hud.HUD
	Script  *scripted.View
	// Activity is what the player is waiting for, and Loading how far a map has loaded.
	Activity string
	Loading  Loading

	open      *frame.Frame
	update    func()
	notify    func(netproto.Message)
	capture   func(input.Chord) // takes the next key, to bind it
	scenery   *frame.Frame
	now       float64
	lobbyChat []string
	skirmish  bool // the next lobby is to get a computer opponent
	resuming  bool // the next lobby is to choose a saved game first
}

// Current names the open screen's frame, or is empty.
func (m *Menus) Current() string {
	if m.open == nil {
		return ""
	}
	return m.open.Name
}

// Show replaces the open screen with the frame of that name.
func (m *Menus) Show(name string) *frame.Frame { return m.ShowFrom(m.Source, name) }

// ShowFrom is Show for a frame of other files.
func (m *Menus) ShowFrom(source *frame.Source, name string) *frame.Frame {
	m.Close()
	m.open = source.Create(name, m.Frames.Screen)
	m.open.SetLevel(2)
	return m.open
}

// Close closes the open screen.
func (m *Menus) Close() {
	if m.open != nil {
		m.Frames.Focus(nil)
		m.open.SetParent(nil)
	}
	m.open, m.update, m.notify, m.capture = nil, nil, nil, nil
}

// Update refreshes the open screen, at a time in seconds.
func (m *Menus) Update(now float64) {
	m.now = now
	hidden := m.HUD != nil || m.Current() == "LoadingScreen"
	if m.scenery == nil && !hidden && m.Current() != "WaitingScreen" { // a match started at once never loads it
		m.scenery = m.Source.Create("MenuScenery", m.Frames.Screen)
		m.scenery.SetLevel(-3)
	}
	if m.scenery != nil {
		m.scenery.Hidden = hidden
	}
	if m.update != nil {
		m.update()
	}
}

// Notify passes on a message from the server.
func (m *Menus) Notify(message netproto.Message) {
	if m.HUD == nil {
		m.logInLobby(message)
	}
	if m.notify != nil {
		m.notify(message)
	}
}

// Capture gives a key to a screen that is waiting for one, and reports whether one was.
func (m *Menus) Capture(e input.Event) bool {
	modifier := e.Key == input.ShiftKey || e.Key == input.CtrlKey || e.Key == input.AltKey
	if m.capture == nil || e.Kind != input.Press || modifier {
		return false
	}
	take := m.capture
	m.capture = nil
	take(input.Chord{Mods: e.Mods, Key: e.Key})
	return true
}

func (m *Menus) send(message netproto.Message) {
	if m.Session == nil {
		return
	}
	if err := m.Session.Send(message); err != nil {
		m.Console.Printf("%v", err)
	}
}

// ShowWaiting shows the progress of starting a server or of connecting.
func (m *Menus) ShowWaiting() {
	if m.Current() == "WaitingScreen" {
		return
	}
	root := m.Show("WaitingScreen")
	m.lobbyChat, m.skirmish, m.resuming = nil, false, false
	m.update = func() {
		text := m.Activity
		if m.Session != nil {
			text = m.Session.Status()
		}
		root.Part("Message").Text = markup.Escape(text)
	}
}

// ShowFailure says why a session ended or never began.
func (m *Menus) ShowFailure(err error) {
	m.Show("FailureScreen").Part("Message").Text = markup.Escape(err.Error())
}

// Declare adds the commands that open screens.
func (m *Menus) Declare() {
	c := m.Console
	c.DeclareText("ui_start_command", "menu_main", "what runs first when no match is asked for")
	c.DeclareText("net_address", "", "the address last typed under Direct Connect")
	c.DeclareText("net_lan_targets", "", "addresses that the LAN list asks, separated by spaces; empty for every local network")
	page := func(name, help string, show func()) {
		c.Command(name, help, func([]string) error {
			if m.Session != nil || m.Activity != "" {
				c.Run("disconnect")
			}
			show()
			return nil
		})
	}
	page("menu_main", "open the main menu", func() { m.Show("MainMenu") })
	page("menu_game", "open the single-player menu", func() { m.Show("SinglePlayerMenu") })
	page("menu_skirmish", "choose a map to play against the computer", func() { m.showMaps(forSkirmish) })
	page("menu_startserver", "choose a map to host for others", func() { m.showMaps(forNetwork) })
	page("menu_campaign", "choose a mission of the campaigns on the search path", func() { m.showMaps(forCampaign) })
	page("menu_lan_refresh", "look for games on the local network", m.showLAN)
	page("menu_connect", "join a game by its address", m.showConnect)
	page("menu_replays", "choose a replay", m.showReplays)
	page("menu_saves", "choose a saved game", func() { c.Run("host private"); m.resuming = true })
	c.Command("menu_options", "[game|video|sound|keys|files]: open the options", func(args []string) error {
		return m.showOptions(shell.Word(args, 0))
	})
	c.Command("menu_back", "close a dialog, or go back to the main menu", func([]string) error {
		if m.Close(); m.Session == nil {
			m.Show("MainMenu")
		}
		return nil
	})
	dialog := func(name, help, frameName string, show func(root *frame.Frame)) {
		c.Command(name, help, func([]string) error {
			if again := m.Current() == frameName; m.HUD != nil && again {
				m.Close()
			} else if m.HUD != nil {
				show(m.Show(frameName))
			}
			return nil
		})
	}
	dialog("menu_match", "open the game menu", "GameMenu", m.fillGameMenu)
	dialog("menu_save", "save the match", "SaveDialog", m.fillSave)
	dialog("menu_allies", "open the alliances", "AlliesDialog", m.fillAllies)
	dialog("menu_log", "open the log of messages", "LogDialog", func(root *frame.Frame) {
		m.update = func() { root.Part("Log").Text = m.HUD.Log() }
	})
	dialog("menu_quests", "open the quests", "QuestsDialog", m.fillQuests)
	dialog("menu_end", "surrender or leave", "EndDialog", m.fillEnd)
	c.Command("menu_score", "leave the match for its score screen", func([]string) error {
		if m.HUD != nil {
			score := scoreOf(m.Session)
			c.Run("disconnect")
			m.ShowScore(score)
		}
		return nil
	})
}
