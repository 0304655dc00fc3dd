package sound

import (
	"math"

	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/art/catalog"
	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/art/paint"
)

// A throat speaks wordless syllables.
type throat struct {
	pitch float64
	size  float64 // divides the formants
	rasp  float64 // 0 to 1
}

// A syllable glides between two multiples of the throat's pitch.
type syllable struct{ length, from, to float64 }

// phrases have the tune of a question, an assent, a shout and so on.
var phrases = map[string][]syllable{
	"what":   {{0.26, 0.95, 1.35}},
	"yes":    {{0.11, 1.05, 1.15}, {0.2, 1.1, 0.85}},
	"attack": {{0.09, 1.2, 1.3}, {0.34, 1.55, 1.25}},
	"ready":  {{0.12, 1, 1.05}, {0.11, 1.25, 1.25}, {0.24, 1.1, 0.9}},
	"death":  {{0.7, 1.5, 0.6}},
}

// vowels are the first two formants of ah, oh, eh and uh.
var vowels = [][2]float64{{730, 1090}, {500, 850}, {530, 1800}, {620, 1200}}

func (v throat) say(t *track, event string) {
	at := 0.0
	for _, s := range phrases[event] {
		vowel := vowels[t.random.IntN(len(vowels))]
		var first, second resonator
		phase := 0.0
		t.mix(at, s.length, 1, func(x float64) float64 {
			phase += v.pitch * (s.from + (s.to-s.from)*x) * (1 + 2*v.rasp*t.white()) / rate
			source := 1 - 2*(phase-math.Floor(phase)) + (v.rasp+struck(x))*t.white()
			open := (0.6 + 0.4*held(x)) / v.size
			first.step(source, vowel[0]*open, 0.18)
			second.step(source, vowel[1]*open, 0.14)
			return (first.band + 0.6*second.band) * held(x)
		})
		at += s.length + 0.03
	}
}

// respond plays a type's answer, to suit the parts of which its model is built.
func respond(t *track, id, event string) {
	description, _ := catalog.OfType(id)
	is := func(part string) bool { return catalog.Library().Uses(description, part) }
	own := 0.85 + 0.3*float64(paint.SeedOf(id).At(0, 0))
	switch machine := is("rolls") || is("sails"); {
	case (is("site") || machine) && event == "death":
		t.rumble(1.8)
	case is("site"):
		t.thud(0, 0.2, 1, 130*own)
		t.strike(0.1, 0.6, 0.5, 330*own, bell)
	case machine:
		t.creak(0, 0.3)
		t.strike(0.32, 0.25, 0.6, 500*own, metal)
	case is("bulk") || is("treefolk"):
		throat{78 * own, 1.25, 0.35}.say(t, event)
	case is("deathhead") || is("hollow") || is("wisp-tail"):
		throat{95 * own, 1.1, 0.9}.say(t, event)
	case is("fey"):
		throat{225 * own, 0.85, 0.05}.say(t, event)
	case is("torso") || description == "":
		throat{128 * own, 1, 0.1}.say(t, event)
	case is("flies"):
		throat{520 * own, 0.6, 0.4}.say(t, event)
	default:
		throat{64 * own, 1.4, 0.8}.say(t, event)
	}
}
