package screen

import (
	"fmt"
	"image/color"

	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/ui/internal/frame"
	"github.com/ow3-project/ow3/pkg/ui/internal/shell"
)

const (
	graphSamples  = 90
	graphInterval = 0.1 // seconds
)

// NetGraph shows the frame rate and the state of the link.
type NetGraph struct {
	root      *frame.Frame
	samples   []graphSample
	received  uint64
	sampledAt float64
	frames    int
}

type graphSample struct {
	bytes float32
	lossy bool
}

// NewNetGraph returns a hidden graph.
func NewNetGraph(frames *frame.System, source *frame.Source) *NetGraph {
	g := &NetGraph{root: source.Create("NetGraph", frames.Screen)}
	g.root.SetLevel(9)
	g.root.Part("Plot").Paint = g.plot
	return g
}

// Update counts a frame. Session may be nil.
func (g *NetGraph) Update(shown bool, session shell.Session, drawn render.Stats, now float64) {
	g.root.Hidden = !shown
	if g.frames++; !shown || now-g.sampledAt < graphInterval {
		return
	}
	text := fmt.Sprintf("%.0f frames/s, %d draw calls", float64(g.frames)/(now-g.sampledAt), drawn.DrawCalls)
	g.frames, g.sampledAt = 0, now
	if session != nil {
		s := session.Stats()
		text += fmt.Sprintf("|nping %d ms, loss %.0f%%|nin %.1f, out %.1f kB/s, %d entities",
			s.RoundTrip.Milliseconds(), 100*s.Loss, s.InRate/1000, s.OutRate/1000, session.Mirror().Len())
		if g.received > 0 && s.BytesReceived >= g.received {
			g.samples = append(g.samples[max(0, len(g.samples)-graphSamples+1):], graphSample{float32(s.BytesReceived - g.received), s.Loss > 0.02})
		}
		g.received = s.BytesReceived
	}
	g.root.Part("Figures").Text = text
}

func (g *NetGraph) plot(out *render.Frame, r render.Rect) {
	peak := float32(500)
	for _, s := range g.samples {
		peak = max(peak, s.bytes)
	}
	for i, s := range g.samples {
		c, height := color.NRGBA{R: 80, G: 220, B: 100, A: 220}, r.H*s.bytes/peak
		if s.lossy {
			c.R, c.G = 255, 80
		}
		out.AddQuad(render.Quad{Rect: render.Rect{X: r.X + r.W*float32(i)/graphSamples, Y: r.Y + r.H - height, W: r.W / graphSamples, H: height}, Color: c})
	}
}
