package ground

import "github.com/ow3-project/ow3/pkg/assets/internal/freepack/art/paint"

// patterns are named in tiles.txt.
var patterns = map[string]func(*swatch){
	"soil": func(s *swatch) {
		soil(s)
		s.scatter(pebbles(4, 1.7, s.accent))
	},
	"rough": func(s *swatch) {
		soil(s)
		s.scatter(brush{count: 40, length: 3.6, width: 2.2, spread: 0.12, color: s.base, vary: 0.1, relief: 0.16, opacity: 0.7})
		s.scatter(pebbles(7, 2.4, s.accent))
	},
	"gravel": func(s *swatch) {
		soil(s)
		s.scatter(pebbles(50, 2, s.accent))
		s.scatter(pebbles(7, 4, s.accent))
	},
	"patchy": func(s *swatch) {
		s.wash(s.base, s.accent, 0.7, 0.12)
		tufts := blades(22, s.accent)
		tufts.clump = 6
		s.scatter(tufts)
	},
	"grass": func(s *swatch) {
		grass(s)
		s.scatter(brush{count: int(s.Inside.At(0, 9) * 1.4), length: 1, width: 1, color: s.accent.Mix(paint.RGB(0xfff6c8), 0.6), relief: 0.1, opacity: 0.9, clump: 3})
	},
	"lush": func(s *swatch) {
		grass(s)
		s.scatter(brush{count: 18, length: 4.5, width: 1.1, angle: 0.25, spread: 0.12, color: s.accent, vary: 0.14, relief: 0.2, opacity: 0.8, clump: 4})
	},
	"leaves": func(s *swatch) {
		s.wash(s.base, s.accent, 0.3, 0.15)
		s.scatter(brush{count: 110, length: 3.4, width: 1.8, spread: 0.5, color: s.base, vary: 0.2, relief: 0.16, opacity: 0.9})
		s.scatter(brush{count: 45, length: 3.2, width: 1.7, spread: 0.5, color: s.accent, vary: 0.2, relief: 0.2, opacity: 0.9})
	},
	"vines": func(s *swatch) {
		s.wash(s.base, s.accent, 0.2, 0.2)
		s.scatter(brush{count: 34, length: 9, width: 1.1, spread: 0.5, color: s.base.Lit(0.15), vary: 0.15, relief: 0.25, opacity: 0.9})
		s.scatter(brush{count: 20, length: 2.6, width: 1.7, spread: 0.5, color: s.accent, vary: 0.2, relief: 0.2, opacity: 1, clump: 2})
	},
	"crops": func(s *swatch) {
		soil(s)
		s.each(func(i int, u, v float32) {
			ridge := paint.Wave(4*v + 0.08*s.Noise(u, v, 6, 6))
			sprout := paint.Smooth(0.6, 1, ridge+0.6*s.Noise(u, v, 20, 16))
			s.color[i], s.height[i] = s.color[i].Lit(0.16*ridge).Mix(s.accent, sprout), 0.5+0.5*ridge
		})
	},
	"sand": func(s *swatch) {
		s.wash(s.base, s.accent, 0.6, 0.05)
		s.each(func(i int, u, v float32) {
			s.color[i] = s.color[i].Lit(0.035 * paint.Wave(5*v+u+0.6*s.Noise(u, v, 4, 4)))
		})
	},
	"snow": func(s *swatch) {
		s.wash(s.base, s.accent, 0.45, 0.03)
		s.scatter(brush{count: 24, length: 6, width: 2.2, angle: -0.03, spread: 0.04, color: s.base, vary: 0.02, relief: 0.035, opacity: 0.6})
	},
	"ice": func(s *swatch) {
		s.wash(s.base, s.accent, 0.35, 0.07)
		s.each(func(i int, u, v float32) {
			c := s.Cells(u, v, 4, 4, 1)
			crack := paint.Smooth(0.05, 0, c.Gap) * paint.Clamp(0.4+s.Noise(u, v, 3, 3))
			s.color[i] = s.color[i].Lit(0.03*c.Tone).Mix(s.accent, crack)
		})
	},
	"marble": func(s *swatch) {
		paved(s, 0.01, 0.08, courses(s.Field, 2, 2, 0))
		s.each(func(i int, u, v float32) {
			s.color[i] = s.color[i].Mix(s.accent, 0.3*paint.Smooth(0.07, 0, paint.Abs(s.Layer(4).Clouds(u, v, 3))))
		})
	},
	"murk": func(s *swatch) {
		s.wash(s.base, s.accent, 0.7, 0.25)
		s.scatter(pebbles(5, 2, s.accent))
	},
	"rock":    func(s *swatch) { paved(s, 0.025, 0.2, s.stones(4, 1)) },
	"cracked": func(s *swatch) { paved(s, 0.005, 0.08, s.stones(5, 1)) },
	"cobble":  func(s *swatch) { paved(s, 0.045, 0.22, s.stones(6, 0.7)) },
	"rounds":  func(s *swatch) { paved(s, 0.02, 0.16, rounds(s)) },
	"bricks":  func(s *swatch) { paved(s, 0.05, 0.18, courses(s.Field, 3, 6, 0.5)) },
	"blocks":  func(s *swatch) { paved(s, 0.035, 0.17, courses(s.Field, 2, 4, 0.5)) },
	"squares": func(s *swatch) { paved(s, 0.02, 0.14, courses(s.Field, 2, 2, 0)) },
}

func soil(s *swatch) {
	s.wash(s.base, s.accent, 0.25, 0.11)
	s.scatter(brush{count: 70, length: 4, width: 1.6, spread: 0.08, color: s.base, vary: 0.13, relief: 0.04, opacity: 0.45})
}

func grass(s *swatch) {
	s.wash(s.base, s.accent, 0.55, 0.13)
	s.scatter(blades(190, s.base))
	s.scatter(blades(70, s.accent))
}

func blades(count int, c paint.Color) brush {
	return brush{count: count, length: 3, width: 0.9, angle: 0.27, spread: 0.08, color: c, vary: 0.13, relief: 0.11, opacity: 0.6}
}

func pebbles(count int, size float32, c paint.Color) brush {
	return brush{count: count, length: size, width: size * 0.75, spread: 0.5, color: c, vary: 0.15, relief: 0.28, opacity: 0.9}
}

func paved(s *swatch, gap, relief float32, cell func(u, v float32) paint.Cell) {
	s.wash(s.accent, s.accent, 0, 0.25)
	s.pave(s.base, gap, relief, cell)
}

// rounds sets a disc in each square.
func rounds(s *swatch) func(u, v float32) paint.Cell {
	squares := courses(s.Field, 2, 2, 0)
	return func(u, v float32) paint.Cell {
		c := squares(u, v)
		rim := 0.46 - paint.Hypot(c.DX, c.DY)
		if c.Gap = paint.Abs(rim); rim < 0 {
			c.Tone = -1.5
		}
		return c
	}
}
