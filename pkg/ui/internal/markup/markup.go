// Package markup lays out the game's text: |cAARRGGBB starts a colour, |r ends
// it, |n breaks the line and || is a bar.
package markup

import (
	"fmt"
	"image/color"
	"iter"
	"strconv"
	"strings"
	"unicode"
)

// Escape makes a player's text show as it was typed, on one line.
func Escape(text string) string {
	return strings.ReplaceAll(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text), "|", "||")
}

// Colored wraps marked-up text in a colour.
func Colored(c color.NRGBA, text string) string {
	return fmt.Sprintf("|cff%02x%02x%02x%s|r", c.R, c.G, c.B, text)
}

// Plain removes the codes from text.
func Plain(text string) string {
	var b strings.Builder
	for piece := range pieces(text) {
		b.WriteString(piece)
	}
	return b.String()
}

// pieces yields stretches of plain text with their colour, which is zero outside any code.
func pieces(text string) iter.Seq2[string, color.NRGBA] {
	return func(yield func(string, color.NRGBA) bool) {
		var ink color.NRGBA
		for text != "" {
			piece := ""
			switch bar := strings.IndexByte(text, '|'); {
			case bar < 0 || len(text) == 1:
				piece, text = text, ""
			case bar > 0:
				piece, text = text[:bar], text[bar:]
			case text[1] == '|':
				piece, text = "|", text[2:]
			case text[1] == 'n' || text[1] == 'N':
				piece, text = "\n", text[2:]
			case text[1] == 'r' || text[1] == 'R':
				ink, text = color.NRGBA{}, text[2:]
			default:
				if c, ok := colorCode(text); ok {
					ink, text = c, text[10:]
				} else {
					piece, text = "|", text[1:]
				}
			}
			if piece != "" && !yield(piece, ink) {
				return
			}
		}
	}
}

// colorCode ignores the alpha digits, as the game does.
func colorCode(text string) (color.NRGBA, bool) {
	if len(text) < 10 || text[1] != 'c' && text[1] != 'C' {
		return color.NRGBA{}, false
	}
	v, err := strconv.ParseUint(text[4:10], 16, 24)
	return color.NRGBA{R: uint8(v >> 16), G: uint8(v >> 8), B: uint8(v), A: 255}, err == nil
}
