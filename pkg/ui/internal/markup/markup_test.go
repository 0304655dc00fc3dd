package markup

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/ow3-project/ow3/pkg/render"
)

type monospace struct{}

func (monospace) Measure(_ render.FontID, size float32, text string) float32 {
	return size * float32(utf8.RuneCountInString(text))
}

func draw(text string, style Style) []render.Text {
	var b Block
	var out render.Frame
	b.Set(monospace{}, text, style)
	b.Draw(&out, render.Rect{}, Pen{Color: render.White})
	return out.Texts
}

func TestLayout(t *testing.T) {
	for _, c := range []struct {
		text  string
		lines int
		want  []string
	}{
		{"a |c00ff0000red|r b|nc||d", 0, []string{"0,0 ff a ", "20,0 00 red", "50,0 ff  b", "0,12 ff c|d"}},
		{"one two three", 0, []string{"0,0 ff one two ", "0,12 ff three"}},
		{"abcdefghijk", 0, []string{"0,0 ff abcdefgh", "0,12 ff ijk"}},
		{"one two three", 1, []string{"0,0 ff one two…"}},
		{"|cffzz a|", 0, []string{"0,0 ff |cffzz a", "0,12 ff |"}},
	} {
		var got []string
		for _, s := range draw(c.text, Style{Size: 10, Width: 80, MaxLines: c.lines}) {
			got = append(got, fmt.Sprintf("%v,%v %02x %s", s.X, s.Y, s.Color.G, s.Text))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestEscapedTextCarriesNoCodes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		typed := strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"|", "c", "ffff0000", "r", "n", "x"})).Draw(t, "typed"), "")
		shown := ""
		for _, s := range draw(Escape(typed)+"|r.", Style{Size: 1}) {
			if shown += s.Text; s.Color != render.White || s.Y != 0 {
				t.Fatalf("%+v", s)
			}
		}
		if shown != typed+"." {
			t.Fatalf("shows %q", shown)
		}
	})
}

func FuzzLayout(f *testing.F) {
	f.Add("|cffff0000a b|r|n字\xff", uint8(3), uint8(0))
	f.Fuzz(func(t *testing.T, text string, width, lines uint8) {
		for _, s := range draw(text, Style{Size: 10, Width: float32(width), MaxLines: int(lines)}) {
			if lines > 0 && s.Y >= float32(lines)*12 {
				t.Fatalf("%+v is beyond line %d", s, lines)
			}
		}
	})
}
