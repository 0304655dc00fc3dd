package frame

import (
	"math"
	"slices"
	"strings"

	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/ui/internal/markup"
)

// The size of the 4:3 area.
const (
	AreaWidth  = 0.8
	AreaHeight = 0.6
)

// Point is one of the nine places where a frame can be anchored, numbered as scripts number them.
type Point uint8

// The points, by rows from the top.
const (
	TopLeft Point = iota
	Top
	TopRight
	MiddleLeft
	Center
	MiddleRight
	BottomLeft
	Bottom
	BottomRight
	pointCount
)

var pointNames = []string{"TOPLEFT", "TOP", "TOPRIGHT", "LEFT", "CENTER", "RIGHT", "BOTTOMLEFT", "BOTTOM", "BOTTOMRIGHT"}

func pointNamed(name string) Point {
	return Point(max(0, slices.Index(pointNames, strings.ToUpper(name))))
}

// Rect is an area of the game's space, from its bottom left corner.
type Rect struct{ X, Y, W, H float32 }

func (r Rect) at(p Point) (x, y float32) {
	return r.X + r.W*float32(p%3)/2, r.Y + r.H*float32(2-p/3)/2
}

type anchor struct {
	set   bool
	to    *Frame // nil for the parent
	name  string // of to, until it is looked up
	point Point
	x, y  float32
}

// SetPoint ties a point of the frame to a point of another, or of its parent if to is nil.
func (f *Frame) SetPoint(point Point, to *Frame, at Point, x, y float32) {
	f.anchors[point%pointCount] = anchor{set: true, to: to, point: at % pointCount, x: x, y: y}
}

// SetAllPoints makes the frame cover another, or its parent if to is nil.
func (f *Frame) SetAllPoints(to *Frame) {
	f.ClearPoints()
	f.SetPoint(TopLeft, to, TopLeft, 0, 0)
	f.SetPoint(BottomRight, to, BottomRight, 0, 0)
}

// ClearPoints removes every anchor.
func (f *Frame) ClearPoints() { f.anchors = [pointCount]anchor{} }

// relative finds the nearest frame of a name, so that copies of a template each find their own.
func (f *Frame) relative(name string) *Frame {
	for scope := f; scope != nil; scope = scope.parent {
		if scope != f && scope.Name == name {
			return scope
		}
		if found := scope.Find(name); found != nil && found != f {
			return found
		}
	}
	return nil
}

func (f *Frame) scale() float32 {
	scale := float32(1)
	for ; f != nil; f = f.parent {
		scale *= f.Scale
	}
	return scale
}

// axis gathers the anchored positions of a frame's low edge, middle and high edge.
type axis struct {
	at  [3]float32
	has [3]bool
}

func (a *axis) size() (size float32, fixed bool) {
	switch {
	case a.has[0] && a.has[2]:
		return a.at[2] - a.at[0], true
	case a.has[0] && a.has[1]:
		return 2 * (a.at[1] - a.at[0]), false
	case a.has[1] && a.has[2]:
		return 2 * (a.at[2] - a.at[1]), false
	}
	return 0, false
}

func (a *axis) start(size float32) float32 {
	switch {
	case a.has[0]:
		return a.at[0]
	case a.has[2]:
		return a.at[2] - size
	}
	return a.at[1] - size/2
}

// Rect lays the frame out, once for each picture. Frames that are anchored to
// each other in a circle take their places from the picture before.
func (f *Frame) Rect() Rect {
	s := f.system
	if f.laidOut == s.pass || f.parent == nil || f == s.Area {
		return f.rect
	}
	f.laidOut = s.pass
	scale := f.scale()
	var across, up axis
	anchored := false
	for p := range f.anchors {
		a := &f.anchors[p]
		if !a.set {
			continue
		}
		if a.name != "" {
			a.to, a.name = f.relative(a.name), ""
		}
		to := a.to
		if to == nil {
			to = f.parent
		}
		x, y := to.Rect().at(a.point)
		stretch := scale
		if to == s.Area { // a place on the screen, which scaling does not move
			stretch = 1
		}
		across.at[p%3], across.has[p%3] = x+a.x*stretch, true
		up.at[2-p/3], up.has[2-p/3] = y+a.y*stretch, true
		anchored = true
	}
	if !anchored {
		f.rect = f.unanchored(scale)
		return f.rect
	}
	w, fixed := across.size()
	if !fixed && (f.Width > 0 || f.Kind == Text) {
		w = f.Width * scale
	}
	h, fixed := up.size()
	if !fixed && (f.Height > 0 || f.Kind == Text) {
		h = f.Height * scale
	}
	f.sizedByText = w <= 0
	if f.Kind == Text && (w <= 0 || h <= 0) {
		f.layText(f.shownText(), w, f.style.maxLines)
		if w <= 0 {
			w = f.block.Width / s.unit
		}
		if h <= 0 {
			h = f.block.Height / s.unit
		}
	}
	f.rect = Rect{across.start(w), up.start(h), max(w, 0), max(h, 0)}
	return f.rect
}

// unanchored places a frame that names no place: the parts of a control go
// where their role says, and other frames in the middle of their parent.
func (f *Frame) unanchored(scale float32) Rect {
	p := f.parent
	outer := p.Rect()
	w, h := f.Width*scale, f.Height*scale
	border := p.style.border * scale
	switch f.role {
	case noRole:
		if w == 0 && h == 0 && (f.style.fillsParent || f.Kind == Plain) {
			return outer
		}
		if f.Kind == Text && (w == 0 || h == 0) {
			f.sizedByText = w == 0
			f.layText(f.shownText(), w, f.style.maxLines)
			w, h = max(w, f.block.Width/f.system.unit), max(h, f.block.Height/f.system.unit)
		}
		return Rect{outer.X + (outer.W-w)/2, outer.Y + (outer.H-h)/2, w, h}
	case roleThumb:
		track := p.track()
		if p.style.vertical {
			return Rect{outer.X + (outer.W-w)/2, track.Y + (track.H-h)*p.share(), w, h}
		}
		return Rect{track.X + (track.W-w)*p.share(), outer.Y + (outer.H-h)/2, w, h}
	case roleIncrease:
		return Rect{outer.X + (outer.W-w)/2, outer.Y + outer.H - h, w, h}
	case roleDecrease:
		return Rect{outer.X + (outer.W-w)/2, outer.Y, w, h}
	case roleScrollBar:
		return Rect{outer.X + outer.W - border - w, outer.Y + border, w, outer.H - 2*border}
	case roleArrow:
		return Rect{outer.X + outer.W - border - w, outer.Y + (outer.H-h)/2, w, h}
	case roleMenu:
		h = float32(min(len(p.Items), maxMenuRows))*f.rowHeight() + 2*f.style.border*scale
		if outer.Y-h < f.system.Screen.rect.Y {
			return Rect{outer.X, outer.Y + outer.H, outer.W, h}
		}
		return Rect{outer.X, outer.Y - h, outer.W, h}
	case roleText:
		if p.Kind == Popup {
			outer.W -= 2 * border
		}
	}
	return outer
}

// TextHeight is the height of the frame's text at the frame's width.
func (f *Frame) TextHeight() float32 {
	f.layText(f.shownText(), f.Width*f.scale(), f.style.maxLines)
	return f.block.Height / f.system.unit
}

// TextWidth is the width of the frame's text on one line.
func (f *Frame) TextWidth() float32 {
	f.layText(f.shownText(), 0, 0)
	return f.block.Width / f.system.unit
}

func (f *Frame) textStyle() markup.Style {
	s := f.system
	font := f.Font.loaded.get(s.level, f.Font.Path, func() render.FontID { return s.assets.Font(f.Font.Path) })
	return markup.Style{Font: font, Size: min(max(round(f.Font.Size*f.scale()*s.unit), 1), 256)}
}

func (f *Frame) layText(text string, width float32, maxLines int) {
	style := f.textStyle()
	style.Width, style.MaxLines = round(width*f.system.unit), maxLines
	f.block.Set(f.system.assets, text, style)
}

func (f *Frame) shownText() string {
	if f.style.stat != "" {
		return f.system.stat(f.style.stat).Text
	}
	return f.Text
}

func round(v float32) float32 { return float32(math.Floor(float64(v) + 0.5)) }

// Pixels converts an area of the game's space to whole pixels.
func (s *System) Pixels(r Rect) render.Rect {
	screen := s.Screen.rect
	left, right := round((r.X-screen.X)*s.unit), round((r.X+r.W-screen.X)*s.unit)
	top, bottom := round((screen.Y+screen.H-r.Y-r.H)*s.unit), round((screen.Y+screen.H-r.Y)*s.unit)
	if r.H > 0 {
		bottom = max(bottom, top+1) // a hairline must not vanish
	}
	return render.Rect{X: left, Y: top, W: right - left, H: bottom - top}
}

// Pixels returns where the frame is on the screen.
func (f *Frame) Pixels() render.Rect { return f.system.Pixels(f.Rect()) }

// Contains reports whether a pixel lies in r.
func Contains(r render.Rect, x, y float32) bool {
	return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H
}

// Inset shrinks r by the same amount on every side.
func Inset(r render.Rect, by float32) render.Rect {
	return render.Rect{X: r.X + by, Y: r.Y + by, W: r.W - 2*by, H: r.H - 2*by}
}
