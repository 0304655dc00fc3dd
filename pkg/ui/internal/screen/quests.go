package screen

import (
	"cmp"
	"strings"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/ui/internal/frame"
)

func (m *Menus) fillQuests(root *frame.Frame) {
	list, icon := root.Part("Quests"), root.Part("QuestIcon")
	list.Selected = 0
	m.update = func() {
		var quests []*netproto.Quest
		list.Items = list.Items[:0]
		for _, required := range []bool{true, false} {
			for _, q := range m.Script.Quests {
				if q.Required == required {
					quests, list.Items = append(quests, q), append(list.Items, frame.Item{Text: questRow(q)})
				}
			}
		}
		chosen := &netproto.Quest{Description: "This map has given you no quests."}
		if list.Selected < len(quests) {
			chosen = quests[list.Selected]
		}
		icon.Image.Path = cmp.Or(chosen.Icon, "ow3/ui/crest.tga")
		root.Part("QuestTitle").Text, root.Part("QuestText").Text = chosen.Title, questText(chosen, m.Script.Defeats)
	}
}

func questRow(q *netproto.Quest) string {
	switch {
	case !q.Discovered:
		return "|cff808080Not yet discovered"
	case q.Completed:
		return "|cff60ff60Done:|r " + q.Title
	case q.Failed:
		return "|cffff6050Failed:|r " + q.Title
	case q.Required:
		return "|cffffd060" + q.Title
	}
	return q.Title
}

func questText(q *netproto.Quest, defeats []*netproto.DefeatCondition) string {
	var lines []string
	for _, item := range q.Items {
		if item.Completed {
			lines = append(lines, "|cff808080• "+item.Text+" (done)")
		} else {
			lines = append(lines, "• "+item.Text)
		}
	}
	if lines != nil {
		lines = append(lines, "")
	}
	lines = append(lines, q.Description)
	if len(defeats) > 0 {
		lines = append(lines, "", "|cffff6050How the match is lost:")
	}
	for _, d := range defeats {
		lines = append(lines, "• "+d.Text)
	}
	return strings.Join(lines, " |r\n")
}
