package panels

import (
	"slices"

	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/trigger"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Dialogs is the natives of dialogs.
type Dialogs struct {
	*stage.Stage
	dialogs *host.Store[*dialog]
	buttons *host.Store[*button]
	sheet   *stage.Sheet
}

type dialog struct {
	host.Object
	ID      netproto.ObjectID
	Message vm.PerViewer[string]
	Buttons []vm.Handle
	Shown   world.PlayerSet
}

type button struct {
	host.Object
	ID                 netproto.ObjectID
	Text               vm.PerViewer[string]
	Hotkey             netproto.Key
	Quits, ScoreScreen bool
}

// The script's eventids.
const buttonClickID, dialogClickID = 90, 91

func bindDialogs(s *stage.Stage) {
	n := &Dialogs{Stage: s}
	n.dialogs, n.buttons = host.NewStore[*dialog](s.Host, "dialogs", nil), host.NewStore[*button](s.Host, "dialog buttons", nil)
	n.sheet = s.NewSheet(n.draw)
	s.Match.OnCommand(func(p world.Player, command netproto.Command) bool {
		choice, ok := command.(*netproto.DialogChoice)
		if ok {
			n.choose(p, choice.Button)
		}
		return ok
	})
	s.Bind(n.Natives())
}

func (n *Dialogs) button(h vm.Handle) *button {
	b, _ := n.buttons.Get(h)
	return b
}

func (n *Dialogs) draw() {
	for _, d := range n.dialogs.All() {
		if d.Shown == 0 {
			continue
		}
		groups := stage.Split([]world.PlayerSet{d.Shown}, &d.Message)
		for _, h := range d.Buttons {
			groups = stage.Split(groups, &n.button(h).Text)
		}
		for _, who := range groups {
			out := &netproto.Dialog{Message: d.Message.For(stage.First(who))}
			for _, h := range d.Buttons {
				b := n.button(h)
				out.Buttons = append(out.Buttons, netproto.DialogButton{ID: b.ID, Text: b.Text.For(stage.First(who)), Hotkey: b.Hotkey})
			}
			n.sheet.PutList(d.ID, who, out)
		}
	}
}

// choose heeds only a button that the player is being shown.
func (n *Dialogs) choose(p world.Player, id netproto.ObjectID) {
	for _, d := range n.dialogs.All() {
		i := slices.IndexFunc(d.Buttons, func(h vm.Handle) bool { return n.button(h).ID == id })
		if i < 0 || !d.Shown.Has(p) {
			continue
		}
		b := n.button(d.Buttons[i])
		d.Shown &^= p.Set()
		n.sheet.Touch()
		e := host.Event{Event: world.Event{Kind: world.DialogClicked, Player: p}, Source: d.Handle, Part: b.Handle}
		n.Fire(trigger.Key{Kind: world.DialogClicked, Subject: b.Handle}, &e)
		n.Fire(trigger.Key{Kind: world.DialogClicked, Subject: d.Handle}, &e)
		if b.Quits {
			n.World.Tell(p.Set(), leave(b.ScoreScreen))
		}
		return
	}
}

func leave(scoreScreen bool) *netproto.Cue {
	if scoreScreen {
		return &netproto.Cue{Kind: netproto.CueLeaveToScore}
	}
	return &netproto.Cue{Kind: netproto.CueLeave}
}

//ow3:handle dialog
func (n *Dialogs) asDialog(h vm.Handle) (*dialog, bool) { return n.dialogs.Get(h) }

//ow3:handle button
func (n *Dialogs) asButton(h vm.Handle) (*button, bool) { return n.buttons.Get(h) }

//ow3:native sim
func (n *Dialogs) DialogCreate() vm.Handle { return n.dialogs.Add(&dialog{ID: n.NewID()}).Handle }

//ow3:native sim
func (n *Dialogs) DialogDestroy(d *dialog) {
	n.DialogClear(d)
	n.dialogs.Remove(d)
}

//ow3:native sim
func (n *Dialogs) DialogClear(d *dialog) {
	for _, h := range d.Buttons {
		n.buttons.Remove(n.button(h))
	}
	d.Buttons, d.Message = nil, vm.Same("")
	n.sheet.Touch()
}

//ow3:native local
func (n *Dialogs) DialogSetMessage(d *dialog, text string) {
	stage.Edit(n.sheet, &d.Message, func(s *string) { *s = n.Prose(text) })
}

//ow3:native sim
func (n *Dialogs) DialogAddButton(d *dialog, text vm.PerViewer[string], hotkey int32) vm.Handle {
	return n.add(d, &button{}, text, hotkey)
}

//ow3:native sim
func (n *Dialogs) DialogAddQuitButton(d *dialog, scoreScreen bool, text vm.PerViewer[string], hotkey int32) vm.Handle {
	return n.add(d, &button{Quits: true, ScoreScreen: scoreScreen}, text, hotkey)
}

func (n *Dialogs) add(d *dialog, b *button, text vm.PerViewer[string], hotkey int32) vm.Handle {
	const scriptEscape = 512
	if len(d.Buttons) == maxEntries {
		n.Warn("a dialog has room for 36 buttons")
		return 0
	}
	if hotkey == scriptEscape {
		b.Hotkey = netproto.KeyEscape
	} else if hotkey > 0 && hotkey < 256 {
		b.Hotkey = netproto.Key(hotkey)
	}
	b.ID, b.Text = n.NewID(), text
	stage.Edit(n.sheet, &b.Text, func(s *string) { *s = n.Label(*s) })
	if !n.buttons.Add(b).Gone() {
		d.Buttons = append(d.Buttons, b.Handle)
	}
	return b.Handle
}

//ow3:native local
func (n *Dialogs) DialogDisplay(to vm.PerViewer[vm.Handle], d *dialog, show bool) {
	who := addressed(n.Stage, to)
	if d.Shown &^= who; show {
		d.Shown |= who
	}
	n.sheet.Touch()
}

//ow3:native sim
func (n *Dialogs) TriggerRegisterDialogEvent(t *trigger.Trigger, d *dialog) vm.Handle {
	return n.Register(t, trigger.Key{Kind: world.DialogClicked, Subject: d.Handle}, dialogClickID)
}

//ow3:native sim
func (n *Dialogs) TriggerRegisterDialogButtonEvent(t *trigger.Trigger, b *button) vm.Handle {
	return n.Register(t, trigger.Key{Kind: world.DialogClicked, Subject: b.Handle}, buttonClickID)
}

//ow3:native read
func (n *Dialogs) GetClickedButton() vm.Handle { return n.clicked().Part }

//ow3:native read
func (n *Dialogs) GetClickedDialog() vm.Handle { return n.clicked().Source }

func (n *Dialogs) clicked() *host.Event {
	if n.Event.Kind != world.DialogClicked {
		return &host.Event{}
	}
	return n.Event
}
