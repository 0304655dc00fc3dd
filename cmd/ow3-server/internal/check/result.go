package check

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/ow3-project/ow3/cmd/ow3-server/internal/printable"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim"
)

// result is the report. Its JSON keys are a promise, and its lists are never null.
type result struct {
	OK               bool      `json:"ok"`
	GameSeconds      float64   `json:"game_seconds"`
	LoadSeconds      float64   `json:"load_seconds"`
	CPUSeconds       float64   `json:"cpu_seconds"`
	TickMS           spread    `json:"tick_ms"`
	Units            int       `json:"units"`
	StateHash        string    `json:"state_hash"`
	Winners          []int     `json:"winners"`
	ScriptErrors     []string  `json:"script_errors"`
	ScriptWarnings   []string  `json:"script_warnings"`
	MissingNatives   []string  `json:"missing_natives"`
	MissingAbilities []string  `json:"missing_abilities"`
	StandInTypes     []string  `json:"stand_in_types"`
	Limits           []string  `json:"limits"`
	FileWarnings     []string  `json:"file_warnings"`
	Messages         []message `json:"messages"`
}

type spread struct {
	Mean float64 `json:"mean"`
	P50  float64 `json:"p50"`
	P99  float64 `json:"p99"`
	Max  float64 `json:"max"`
}

type message struct {
	Time    float64 `json:"time"`
	Players []int   `json:"players"`
	Text    string  `json:"text"`
}

// maxMessages bounds the report of a script that never stops talking.
const maxMessages = 100_000

func newResult() *result {
	none := []string{}
	return &result{
		Winners: []int{}, Messages: []message{}, ScriptErrors: none, ScriptWarnings: none, MissingNatives: none,
		MissingAbilities: none, StandInTypes: none, Limits: none, FileWarnings: none,
	}
}

func seconds(t netproto.Tick) float64 { return float64(t) / netproto.TickRate }

// hear notes the texts that the script showed. One that it shows to each player in turn counts once.
func (r *result) hear(notices []netproto.Notice, now netproto.Tick) {
	for _, n := range notices {
		shown, ok := n.Message.(*netproto.Text)
		if !ok {
			continue
		}
		m := message{Time: seconds(now), Text: shown.Text}
		for p := range n.Audience.All() {
			if p < netproto.MaxSlots {
				m.Players = append(m.Players, int(p))
			}
		}
		switch last := len(r.Messages) - 1; {
		case m.Players == nil:
		case last >= 0 && r.Messages[last].continuedBy(m):
			r.Messages[last].Players = append(r.Messages[last].Players, m.Players...)
		case len(r.Messages) < maxMessages:
			r.Messages = append(r.Messages, m)
		case len(r.Limits) == 0:
			r.Limits = append(r.Limits, "only the first 100,000 messages are listed")
		}
	}
}

func (m message) continuedBy(next message) bool {
	return m.Time == next.Time && m.Text == next.Text && m.Players[len(m.Players)-1] < next.Players[0]
}

func union(lists ...[]string) []string {
	all := append([]string{}, slices.Concat(lists...)...)
	slices.Sort(all)
	return slices.Compact(all)
}

func (r *result) sumUp(game *sim.Game, survey sim.Survey, took []time.Duration) {
	report := game.Report()
	r.GameSeconds, r.Units, r.StateHash = seconds(game.Tick()), report.Units, fmt.Sprintf("%016x", game.Hash())
	for _, p := range report.Winners {
		r.Winners = append(r.Winners, int(p))
	}
	r.ScriptErrors, r.ScriptWarnings = append(r.ScriptErrors, report.ScriptErrors...), append(r.ScriptWarnings, report.ScriptWarnings...)
	r.MissingNatives, r.MissingAbilities = union(report.MissingNatives), union(survey.MissingAbilities)
	r.StandInTypes = union(survey.StandInTypes, report.StandInTypes)
	r.Limits, r.FileWarnings = append(r.Limits, report.Limits...), append(r.FileWarnings, survey.Warnings...)
	r.OK = len(r.ScriptErrors)+len(r.MissingNatives) == 0
	if len(took) == 0 {
		return
	}
	var total time.Duration
	for _, d := range took {
		total += d
	}
	slices.Sort(took)
	ms := func(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
	last := len(took) - 1
	r.TickMS = spread{ms(total / time.Duration(len(took))), ms(took[last/2]), ms(took[(last*99+99)/100]), ms(took[last])}
}

// cause is why a run that went to its end is not ok.
func (r *result) cause() string {
	if len(r.ScriptErrors) > 0 {
		return r.ScriptErrors[0]
	}
	return "it calls natives that ow3 lacks, such as " + r.MissingNatives[0]
}

// write prints the report for a host.
func (r *result) write(w io.Writer, name string) error {
	var b strings.Builder
	verdict := "runs"
	if !r.OK {
		verdict = "has faults"
	}
	fmt.Fprintf(&b, "%s %s: %g s played, %d units alive at the end.\n", printable.Text(name), verdict, r.GameSeconds, r.Units)
	if len(r.Winners) > 0 {
		fmt.Fprintf(&b, "Won by slots %v.\n", r.Winners)
	}
	fmt.Fprintf(&b, "Loaded in %.1f s. A tick took %.2f ms on average and %.1f ms at most, of the %.1f ms that it may.\n",
		r.LoadSeconds, r.TickMS.Mean, r.TickMS.Max, 1000.0/netproto.TickRate)
	const fewLines, fewWords = 10, 40
	for _, part := range []struct {
		title, between string
		list           []string
		shown          int
	}{
		{"Script errors; each ended one thread of the map's script", "\n  ", r.ScriptErrors, fewLines},
		{"Natives that ow3 lacks; each call did nothing", " ", r.MissingNatives, fewWords},
		{"Script warnings; the original passes over these without a word", "\n  ", r.ScriptWarnings, fewLines},
		{"Abilities that do not work yet, by base code", " ", r.MissingAbilities, fewWords},
		{"Types with guessed figures; --data with a newer install gives the true ones", " ", r.StandInTypes, fewWords},
		{"Limits reached", "\n  ", r.Limits, fewLines},
		{"Damaged or missing files", "\n  ", r.FileWarnings, fewLines},
	} {
		if len(part.list) == 0 {
			continue
		}
		var lines []string
		for _, text := range part.list[:min(len(part.list), part.shown)] {
			lines = append(lines, printable.Text(text))
		}
		if more := len(part.list) - part.shown; more > 0 {
			lines = append(lines, fmt.Sprintf("and %d more (--json lists all)", more))
		}
		fmt.Fprintf(&b, "\n%s (%d):\n  %s\n", part.title, len(part.list), strings.Join(lines, part.between))
	}
	_, err := io.WriteString(w, b.String())
	return err
}
