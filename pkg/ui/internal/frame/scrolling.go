package frame

import (
	"image/color"
	"strings"

	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/ui/internal/markup"
)

const maxMenuRows = 14

var (
	selectedRow = color.NRGBA{R: 214, G: 170, B: 80, A: 80}
	hoveredRow  = color.NRGBA{R: 255, G: 255, B: 255, A: 24}
)

// inner is the part of a list or text area that shows its content.
func (f *Frame) inner(r render.Rect) render.Rect {
	unit := f.system.unit * f.scale()
	r = Inset(r, round(f.style.border*unit))
	if bar := f.parts[roleScrollBar]; bar != nil {
		r.W -= round(bar.Width * unit)
	}
	return r
}

// limitScroll keeps the view within the content, and the scroll bar in step.
// A scroll bar's value grows upwards.
func (f *Frame) limitScroll(content, view float32) {
	hidden := max(0, content-view)
	if f.style.follows && hidden != f.hidden {
		f.scroll = hidden
	}
	f.hidden, f.scroll = hidden, min(max(f.scroll, 0), hidden)
	if bar := f.parts[roleScrollBar]; bar != nil {
		bar.Min, bar.Max, bar.Step, bar.Value = 0, hidden, 0, hidden-f.scroll
	}
}

func (f *Frame) drawTextArea(out *render.Frame, r render.Rect, alpha float32) {
	r = f.inner(r)
	f.layText(f.Text, r.W/f.system.unit, 0)
	f.limitScroll(f.block.Height, r.H)
	pen := f.pen(alpha)
	pen.Clip, pen.AlignY = r, 0
	r.Y -= f.scroll
	f.block.Draw(out, r, pen)
}

func (f *Frame) rowHeight() float32 { return max(f.style.rowHeight, f.Font.Size*1.45) * f.scale() }

// rowAt returns the index of the item under a pixel, or -1.
func (f *Frame) rowAt(x, y float32) int {
	r := f.inner(f.Pixels())
	if row := int((y - r.Y + f.scroll) / (f.rowHeight() * f.system.unit)); Contains(r, x, y) && row < len(f.Items) {
		return row
	}
	return -1
}

func (f *Frame) drawRows(out *render.Frame, r render.Rect, alpha float32) {
	s := f.system
	r = f.inner(r)
	height := f.rowHeight() * s.unit
	f.limitScroll(height*float32(len(f.Items))-1, r.H)
	hovered := -1
	if s.hover == f {
		hovered = f.rowAt(s.x, s.y)
	}
	pen, style, used := f.pen(alpha), f.textStyle(), 0
	pen.Clip, pen.AlignY, style.MaxLines = r, 0.5, 1
	margin := round(style.Size / 3)
	for i := int(f.scroll / height); i < len(f.Items) && float32(i)*height < f.scroll+r.H; i++ {
		row := render.Rect{X: r.X, Y: round(r.Y + float32(i)*height - f.scroll), W: r.W, H: round(height)}
		switch i {
		case f.Selected:
			out.AddQuad(render.Quad{Rect: row, Color: faded(selectedRow, alpha), Clip: r})
		case hovered:
			out.AddQuad(render.Quad{Rect: row, Color: faded(hoveredRow, alpha), Clip: r})
		}
		column := 0
		for text := range strings.SplitSeq(f.Items[i].Text, "\t") {
			if row.W = r.X + r.W - row.X; column < len(f.style.columns) {
				row.W = f.style.columns[column] * s.unit
			}
			if used == len(f.rows) {
				f.rows = append(f.rows, markup.Block{})
			}
			style.Width = max(row.W-2*margin, 1)
			f.rows[used].Set(s.assets, text, style)
			f.rows[used].Draw(out, render.Rect{X: row.X + margin, Y: row.Y, W: style.Width, H: row.H}, pen)
			row.X, column, used = row.X+row.W, column+1, used+1
		}
	}
}

// selectRow selects an item and scrolls it into view.
func (f *Frame) selectRow(row int) {
	if row < 0 || row >= len(f.Items) {
		return
	}
	height := f.rowHeight() * f.system.unit
	f.scroll = max(min(f.scroll, float32(row)*height), float32(row+1)*height-f.inner(f.Pixels()).H)
	if f.Selected != row {
		f.Selected = row
		f.changed()
	}
}

// track is the part of a slider along which its thumb moves.
func (f *Frame) track() Rect {
	r := f.Rect()
	if button := f.parts[roleIncrease]; button != nil {
		r.Y, r.H = r.Y+button.Height, r.H-2*button.Height
	}
	return r
}

func (f *Frame) slideTo(x, y float32) {
	track, thumb := f.system.Pixels(f.track()), render.Rect{}
	if f.parts[roleThumb] != nil {
		thumb = f.parts[roleThumb].Pixels()
	}
	share := (x - track.X - thumb.W/2) / max(track.W-thumb.W, 1)
	if f.style.vertical {
		share = 1 - (y-track.Y-thumb.H/2)/max(track.H-thumb.H, 1)
	}
	f.setValue(f.Min + share*(f.Max-f.Min))
}

func (f *Frame) setValue(v float32) {
	if f.Step > 0 {
		v = f.Min + round((v-f.Min)/f.Step)*f.Step
	}
	if v = min(max(v, f.Min), f.Max); v != f.Value {
		if f.Value = v; f.role == roleScrollBar {
			f.parent.scroll = f.Max - v
		}
		f.changed()
	}
}

// ScrollBy moves a list or text area by wheel steps; positive is up.
func (f *Frame) ScrollBy(steps float32) { f.scroll -= steps * 3 * f.rowHeight() * f.system.unit }
