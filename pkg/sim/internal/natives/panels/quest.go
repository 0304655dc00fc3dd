package panels

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Quests is the natives of the quest log.
type Quests struct {
	*stage.Stage
	quests  *host.Store[*quest]
	items   *host.Store[*questItem]
	defeats *host.Store[*defeat]
	sheet   *stage.Sheet
}

type quest struct {
	host.Object
	ID    netproto.ObjectID
	Page  vm.PerViewer[page]
	Items []vm.Handle
}

type page struct {
	Title, Description, Icon                         string
	Enabled, Required, Discovered, Completed, Failed bool
}

type questItem struct {
	host.Object
	Line vm.PerViewer[netproto.QuestItem]
}

type defeat struct {
	host.Object
	ID   netproto.ObjectID
	Line vm.PerViewer[netproto.DefeatCondition]
}

func bindQuests(s *stage.Stage) {
	n := &Quests{Stage: s, quests: host.NewStore[*quest](s.Host, "quests", nil)}
	n.items, n.defeats = host.NewStore[*questItem](s.Host, "quest items", nil), host.NewStore[*defeat](s.Host, "defeat conditions", nil)
	n.sheet = s.NewSheet(n.draw)
	s.Bind(n.Natives())
}

func (n *Quests) item(h vm.Handle) *questItem {
	item, _ := n.items.Get(h)
	return item
}

func (n *Quests) draw() {
	for _, q := range n.quests.All() {
		groups := stage.Split([]world.PlayerSet{netproto.Everyone}, &q.Page)
		for _, h := range q.Items {
			groups = stage.Split(groups, &n.item(h).Line)
		}
		for _, who := range groups {
			if p := q.Page.For(stage.First(who)); p.Enabled {
				n.sheet.PutList(q.ID, who, n.describe(q, p, stage.First(who)))
			}
		}
	}
	for _, d := range n.defeats.All() {
		stage.PutEach(n.sheet, d.ID, netproto.Everyone, &d.Line)
	}
}

func (n *Quests) describe(q *quest, p page, viewer int) *netproto.Quest {
	out := &netproto.Quest{Required: p.Required, Discovered: p.Discovered}
	if p.Discovered {
		out.Title, out.Description, out.Icon, out.Completed, out.Failed = p.Title, p.Description, p.Icon, p.Completed, p.Failed
		for _, h := range q.Items {
			out.Items = append(out.Items, n.item(h).Line.For(viewer))
		}
	}
	return out
}

//ow3:handle quest
func (n *Quests) asQuest(h vm.Handle) (*quest, bool) { return n.quests.Get(h) }

//ow3:handle questitem
func (n *Quests) asItem(h vm.Handle) (*questItem, bool) { return n.items.Get(h) }

//ow3:handle defeatcondition
func (n *Quests) asDefeat(h vm.Handle) (*defeat, bool) { return n.defeats.Get(h) }

//ow3:native sim
func (n *Quests) CreateQuest() vm.Handle {
	n.sheet.Touch()
	return n.quests.Add(&quest{ID: n.NewID(), Page: vm.Same(page{Enabled: true, Required: true, Discovered: true})}).Handle
}

//ow3:native sim
func (n *Quests) DestroyQuest(q *quest) {
	for _, h := range q.Items {
		n.items.Remove(n.item(h))
	}
	n.quests.Remove(q)
	n.sheet.Touch()
}

//ow3:native local
func (n *Quests) QuestSetTitle(q *quest, text string) {
	stage.Edit(n.sheet, &q.Page, func(p *page) { p.Title = n.Label(text) })
}

//ow3:native local
func (n *Quests) QuestSetDescription(q *quest, text string) {
	stage.Edit(n.sheet, &q.Page, func(p *page) { p.Description = n.Prose(text) })
}

//ow3:native local
func (n *Quests) QuestSetIconPath(q *quest, path string) {
	stage.Edit(n.sheet, &q.Page, func(p *page) { p.Icon = n.Label(path) })
}

//ow3:native local
func (n *Quests) QuestSetEnabled(q *quest, on bool) {
	stage.Edit(n.sheet, &q.Page, func(p *page) { p.Enabled = on })
}

//ow3:native read
func (n *Quests) IsQuestEnabled(q *quest) vm.PerViewer[bool] {
	return stage.Read(n.Stage, &q.Page, func(p page) bool { return p.Enabled })
}

//ow3:native local
func (n *Quests) QuestSetRequired(q *quest, on bool) {
	stage.Edit(n.sheet, &q.Page, func(p *page) { p.Required = on })
}

//ow3:native read
func (n *Quests) IsQuestRequired(q *quest) vm.PerViewer[bool] {
	return stage.Read(n.Stage, &q.Page, func(p page) bool { return p.Required })
}

//ow3:native local
func (n *Quests) QuestSetDiscovered(q *quest, on bool) {
	stage.Edit(n.sheet, &q.Page, func(p *page) { p.Discovered = on })
}

//ow3:native read
func (n *Quests) IsQuestDiscovered(q *quest) vm.PerViewer[bool] {
	return stage.Read(n.Stage, &q.Page, func(p page) bool { return p.Discovered })
}

//ow3:native local
func (n *Quests) QuestSetCompleted(q *quest, on bool) {
	stage.Edit(n.sheet, &q.Page, func(p *page) { p.Completed = on })
}

//ow3:native read
func (n *Quests) IsQuestCompleted(q *quest) vm.PerViewer[bool] {
	return stage.Read(n.Stage, &q.Page, func(p page) bool { return p.Completed })
}

//ow3:native local
func (n *Quests) QuestSetFailed(q *quest, on bool) {
	stage.Edit(n.sheet, &q.Page, func(p *page) { p.Failed = on })
}

//ow3:native read
func (n *Quests) IsQuestFailed(q *quest) vm.PerViewer[bool] {
	return stage.Read(n.Stage, &q.Page, func(p page) bool { return p.Failed })
}

//ow3:native sim
func (n *Quests) QuestCreateItem(q *quest) vm.Handle {
	if len(q.Items) == maxEntries {
		n.Warn("a quest has room for 36 items")
		return 0
	}
	item := n.items.Add(&questItem{})
	if !item.Gone() {
		q.Items = append(q.Items, item.Handle)
		n.sheet.Touch()
	}
	return item.Handle
}

//ow3:native local
func (n *Quests) QuestItemSetDescription(item *questItem, text string) {
	stage.Edit(n.sheet, &item.Line, func(l *netproto.QuestItem) { l.Text = n.Label(text) })
}

//ow3:native local
func (n *Quests) QuestItemSetCompleted(item *questItem, on bool) {
	stage.Edit(n.sheet, &item.Line, func(l *netproto.QuestItem) { l.Completed = on })
}

//ow3:native read
func (n *Quests) IsQuestItemCompleted(item *questItem) vm.PerViewer[bool] {
	return stage.Read(n.Stage, &item.Line, func(l netproto.QuestItem) bool { return l.Completed })
}

//ow3:native sim
func (n *Quests) CreateDefeatCondition() vm.Handle {
	n.sheet.Touch()
	return n.defeats.Add(&defeat{ID: n.NewID()}).Handle
}

//ow3:native sim
func (n *Quests) DestroyDefeatCondition(d *defeat) {
	n.defeats.Remove(d)
	n.sheet.Touch()
}

//ow3:native local
func (n *Quests) DefeatConditionSetDescription(d *defeat, text string) {
	stage.Edit(n.sheet, &d.Line, func(l *netproto.DefeatCondition) { l.Text = n.Prose(text) })
}

//ow3:native local
func (n *Quests) FlashQuestDialogButton() { n.Tell(&netproto.Cue{Kind: netproto.CueFlashQuests}) }

// ForceQuestDialogUpdate asks for what every change does anyway.
//
//ow3:native local
func (n *Quests) ForceQuestDialogUpdate() { n.sheet.Touch() }
