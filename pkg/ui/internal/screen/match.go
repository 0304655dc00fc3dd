package screen

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/ui/internal/frame"
	"github.com/ow3-project/ow3/pkg/ui/internal/hud"
	"github.com/ow3-project/ow3/pkg/ui/internal/markup"
)

// Loading is how far a match's map has come.
type Loading struct {
	Share float32
	Step  string
}

// ShowLoading opens the loading screen.
func (m *Menus) ShowLoading() {
	if m.Current() == "LoadingScreen" {
		return
	}
	root := m.Show("LoadingScreen")
	if match := m.Session.Match(); match != nil {
		root.Part("MapTitle").Text = match.Map.Name
	}
	m.update = func() {
		root.Part("Bar").Value, root.Part("Step").Text = 100*m.Loading.Share, markup.Escape(m.Loading.Step)
		var waiting []string
		for _, member := range m.Session.Members() {
			if member.Presence == netproto.Loading && member.ID != m.me().ID {
				waiting = append(waiting, fmt.Sprintf("%s %d%%", markup.Escape(member.Name), member.Progress))
			}
		}
		root.Part("Note").Text = strings.Join(waiting, "    ")
	}
}

// DescribeLevel puts a map's picture and words on the loading screen.
func (m *Menus) DescribeLevel(file *assets.Map, loaded *w3x.Map, rules *defs.Set) {
	m.ShowLoading()
	p, text := describeMap(file, loaded, rules), loaded.Info.Loading
	p.title, p.facts, p.description = cmp.Or(text.Title, p.title), cmp.Or(text.Subtitle, p.facts), cmp.Or(text.Text, p.description)
	m.showPreview(m.open, p)
}

func (m *Menus) fillGameMenu(root *frame.Frame) {
	m.update = func() {
		root.Part("Pause").Label().Text = map[bool]string{false: "Pause Game", true: "Resume Game"}[m.Session.Pace().Paused]
		root.Part("Save").Disabled = !m.me().Host
	}
}

func (m *Menus) playing() bool {
	mirror := m.Session.Mirror()
	return m.Session.Welcome() != nil && mirror.Viewer() != netproto.Observer && mirror.Player().Result == netproto.Undecided
}

func (m *Menus) fillEnd(root *frame.Frame) {
	root.Part("Surrender").Disabled = !m.playing()
}

func coloredName(p netproto.PlayerInfo) string {
	return markup.Colored(hud.Legible(render.Team(p.Color)), markup.Escape(p.Name))
}

func contestants(roster []netproto.PlayerInfo) []netproto.PlayerInfo {
	var players []netproto.PlayerInfo
	for _, p := range roster {
		if p.Controller == netproto.ControlHuman || p.Controller == netproto.ControlComputer {
			players = append(players, p)
		}
	}
	return players
}

func (m *Menus) fillAllies(root *frame.Frame) {
	rows, first := root.Part("Rows"), 0
	rows.OnEvent = func(e frame.Event) { first -= int(e.Steps) }
	m.update = func() {
		mirror := m.Session.Mirror()
		var others []netproto.PlayerInfo
		for _, p := range contestants(mirror.Roster()[:netproto.MaxSlots]) {
			if p.Player != mirror.Viewer() {
				others = append(others, p)
			}
		}
		first = max(0, min(first, len(others)-slotRows))
		root.Part("More").Hidden = len(others) <= slotRows
		others = others[first:min(len(others), first+slotRows)]
		rows.HideCells(len(others))
		for i, p := range others {
			m.refreshAlly(rows.Cell(i), p, mirror.Player())
		}
	}
}

// gift is how much gold or lumber one click sends.
const gift = 100

func (m *Menus) refreshAlly(row *frame.Frame, p netproto.PlayerInfo, own *netproto.PlayerState) {
	if row.Part("Name").Text = coloredName(p); p.Left {
		row.Part("Name").Text += " (left)"
	}
	command := func(format string, args ...any) { m.send(&netproto.StringCommand{Line: fmt.Sprintf(format, args...)}) }
	for verb, set := range map[string]netproto.PlayerSet{"ally": own.Allies, "vision": own.SharesVision, "control": own.SharesControl} {
		box := row.Part(verb)
		box.Checked, box.Disabled = set.Has(p.Player), !m.playing()
		box.On(frame.Changed, func() { command("%s %d %s", verb, p.Player, map[bool]string{false: "off", true: "on"}[box.Checked]) })
	}
	for resource, have := range map[string]int32{"gold": own.Gold, "lumber": own.Lumber} {
		button := row.Part(resource)
		button.Disabled = !m.playing() || !own.Allies.Has(p.Player) || have < gift
		button.OnClick(func() { command("give %d %s %d", p.Player, resource, gift) })
	}
}

var resultNames = map[netproto.Result]string{
	netproto.Victory: "|cff60ff60Victory|r", netproto.Defeat: "|cffff6050Defeat|r", netproto.Tie: "Draw",
}

// ShowResult tells the player how the match ended for them.
func (m *Menus) ShowResult(result netproto.Result) {
	m.Show("ResultDialog").Part("Title").Text = resultNames[result]
}
