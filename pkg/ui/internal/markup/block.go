package markup

import (
	"image/color"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ow3-project/ow3/pkg/render"
)

// Measurer is the part of render.Assets that layout needs.
type Measurer interface {
	Measure(font render.FontID, size float32, text string) float32
}

// Style is all that decides the shape of a block. Lengths are in pixels.
type Style struct {
	Font  render.FontID
	Size  float32
	Width float32 // to wrap at; zero for no limit
	// MaxLines, if not zero, cuts what is longer and ends it with an ellipsis.
	MaxLines int
}

type span struct {
	text string
	x    float32
	line int
	ink  color.NRGBA
}

// Block is laid-out text. The zero Block is empty.
type Block struct {
	source string
	style  Style
	spans  []span
	widths []float32 // of each line

	Width, Height float32
	Cut           bool // MaxLines left some of the text out
}

// Set lays text out, unless the block already holds it.
func (b *Block) Set(m Measurer, text string, style Style) {
	if b.source == text && b.style == style {
		return
	}
	*b = Block{source: text, style: style, spans: b.spans[:0], widths: b.widths[:0]}
	if text == "" {
		return
	}
	b.widths = append(b.widths, 0)
	for piece, ink := range pieces(strings.ReplaceAll(text, "\r", "")) {
		for piece != "" && !b.Cut {
			word := firstWord(piece)
			piece = piece[b.place(m, word, ink):]
		}
	}
	for _, w := range b.widths {
		b.Width = max(b.Width, w)
	}
	b.Height = float32(len(b.widths)) * style.Size * render.LineHeight
}

// firstWord returns a line break, a space, or text up to where a line may break.
func firstWord(text string) string {
	for i, r := range text {
		if r == ' ' || r == '\n' || r >= 0x2e80 && !unicode.Is(unicode.Hangul, r) { // Chinese breaks anywhere
			if i == 0 {
				_, i = utf8.DecodeRuneInString(text)
			}
			return text[:i]
		}
	}
	return text
}

// place adds as much of word as fits, and returns how many bytes it used.
func (b *Block) place(m Measurer, word string, ink color.NRGBA) int {
	if word == "\n" {
		b.newLine(m)
		return 1
	}
	line := len(b.widths) - 1
	width := m.Measure(b.style.Font, b.style.Size, word)
	if room := b.style.Width - b.widths[line]; b.style.Width > 0 && width > room+0.5 {
		switch {
		case word == " ":
			b.newLine(m)
			return 1
		case b.widths[line] > 0 && b.style.MaxLines != line+1:
			b.newLine(m)
			return 0
		}
		word = b.fit(m, word, room)
		b.add(word, m.Measure(b.style.Font, b.style.Size, word), ink)
		b.newLine(m)
		return len(word)
	}
	b.add(word, width, ink)
	return len(word)
}

// fit returns the start of word that fits in room: at least one character.
func (b *Block) fit(m Measurer, word string, room float32) string {
	for i, r := range word {
		if room -= m.Measure(b.style.Font, b.style.Size, string(r)); room < 0 && i > 0 {
			return word[:i]
		}
	}
	return word
}

func (b *Block) add(word string, width float32, ink color.NRGBA) {
	line := len(b.widths) - 1
	if n := len(b.spans) - 1; n >= 0 && b.spans[n].line == line && b.spans[n].ink == ink {
		b.spans[n].text += word
	} else {
		b.spans = append(b.spans, span{text: word, x: b.widths[line], line: line, ink: ink})
	}
	b.widths[line] += width
}

func (b *Block) newLine(m Measurer) {
	if len(b.widths) != b.style.MaxLines {
		b.widths = append(b.widths, 0)
		return
	}
	b.Cut = true
	if n := len(b.spans) - 1; n >= 0 {
		last := &b.spans[n]
		if b.style.Width > 0 {
			last.text = b.fit(m, last.text, b.style.Width-last.x-m.Measure(b.style.Font, b.style.Size, "…"))
		}
		last.text += "…"
		b.widths[last.line] = last.x + m.Measure(b.style.Font, b.style.Size, last.text)
	}
}

// Pen says how a block is drawn.
type Pen struct {
	Color, Shadow color.NRGBA
	// AlignX and AlignY place the text in its box: 0 left or top, 1 right or bottom.
	AlignX, AlignY float32
	Clip           render.Rect
}

// Draw adds the block to out.
func (b *Block) Draw(out *render.Frame, box render.Rect, pen Pen) {
	lineHeight := b.style.Size * render.LineHeight
	top := box.Y + (box.H-b.Height)*pen.AlignY
	pen.Shadow.A = uint8(int(pen.Shadow.A) * int(pen.Color.A) / 255)
	for _, s := range b.spans {
		y := top + float32(s.line)*lineHeight
		if pen.Clip.H > 0 && (y+lineHeight < pen.Clip.Y || y > pen.Clip.Y+pen.Clip.H) {
			continue
		}
		ink := pen.Color
		if s.ink.A != 0 {
			ink, ink.A = s.ink, pen.Color.A
		}
		x := box.X + (box.W-b.widths[s.line])*pen.AlignX + s.x
		out.AddText(render.Text{
			X: float32(math.Round(float64(x))), Y: float32(math.Round(float64(y))),
			Text: s.text, Font: b.style.Font, Size: b.style.Size, Color: ink, Shadow: pen.Shadow, Clip: pen.Clip,
		})
	}
}
