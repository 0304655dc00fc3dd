package panels

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// TimerWindows is the natives of timer dialogs.
type TimerWindows struct {
	*stage.Stage
	windows *host.Store[*timerWindow]
	sheet   *stage.Sheet
}

type timerWindow struct {
	host.Object
	ID    netproto.ObjectID
	Timer vm.Handle
	Face  vm.PerViewer[clockFace]
	Shown world.PlayerSet
}

type clockFace struct {
	Window netproto.TimerWindow // whose Rate multiplies the time
	Own    bool                 // it runs down to Ends, whatever the timer does
	Ends   host.Time
}

func bindTimerWindows(s *stage.Stage) {
	n := &TimerWindows{Stage: s, windows: host.NewStore[*timerWindow](s.Host, "timer dialogs", nil)}
	n.windows.Mentions = func(w *timerWindow, mention func(vm.Handle)) { mention(w.Timer) }
	n.sheet = s.NewLiveSheet(n.draw)
	s.Bind(n.Natives())
}

func (n *TimerWindows) draw() {
	for _, w := range n.windows.All() {
		for who, face := range stage.Versions(&w.Face, w.Shown) {
			out := face.Window
			switch t, timed := n.AsTimer(w.Timer); {
			case face.Own:
				out.Seconds = face.Ends.Seconds() * out.Rate
			case timed && t.Alarm.IsSet():
				out.Seconds = t.Alarm.At.Seconds() * out.Rate
			case timed:
				out.Seconds, out.Rate = n.Remaining(t).Seconds()*out.Rate, 0
			default:
				out.Rate = 0
			}
			stage.Put(n.sheet, w.ID, who, out)
		}
	}
}

//ow3:handle timerdialog
func (n *TimerWindows) asWindow(h vm.Handle) (*timerWindow, bool) { return n.windows.Get(h) }

//ow3:native sim
func (n *TimerWindows) CreateTimerDialog(timer vm.Handle) vm.Handle {
	face := clockFace{Window: netproto.TimerWindow{Title: "Remaining", TitleColor: gold, TimeColor: stage.White, Rate: 1}}
	return n.windows.Add(&timerWindow{ID: n.NewID(), Timer: timer, Face: vm.Same(face)}).Handle
}

//ow3:native sim
func (n *TimerWindows) DestroyTimerDialog(w *timerWindow) { n.windows.Remove(w) }

//ow3:native local
func (n *TimerWindows) TimerDialogSetTitle(w *timerWindow, title string) {
	stage.Edit(n.sheet, &w.Face, func(f *clockFace) { f.Window.Title = n.Label(title) })
}

//ow3:native local
func (n *TimerWindows) TimerDialogSetTitleColor(w *timerWindow, r, g, b, _ int32) {
	stage.Edit(n.sheet, &w.Face, func(f *clockFace) { f.Window.TitleColor = ink(r, g, b) })
}

//ow3:native local
func (n *TimerWindows) TimerDialogSetTimeColor(w *timerWindow, r, g, b, _ int32) {
	stage.Edit(n.sheet, &w.Face, func(f *clockFace) { f.Window.TimeColor = ink(r, g, b) })
}

//ow3:native local
func (n *TimerWindows) TimerDialogSetSpeed(w *timerWindow, factor float32) {
	stage.Edit(n.sheet, &w.Face, func(f *clockFace) { f.Window.Rate = host.Finite(factor) })
}

//ow3:native local
func (n *TimerWindows) TimerDialogSetRealTimeRemaining(w *timerWindow, seconds float32) {
	stage.Edit(n.sheet, &w.Face, func(f *clockFace) { f.Own, f.Ends = true, n.Now+host.Duration(seconds) })
}

//ow3:native local
func (n *TimerWindows) TimerDialogDisplay(w *timerWindow, show bool) { n.Switch(&w.Shown, show) }

//ow3:native read
func (n *TimerWindows) IsTimerDialogDisplayed(w *timerWindow) vm.PerViewer[bool] {
	return n.Among(w.Shown)
}
