package screen

import "github.com/ow3-project/ow3/pkg/ui/internal/frame"

func (m *Menus) fillQuests(root *frame.Frame) {
	root.Part("QuestText").Text = "This map has given you no quests."
}
