package kit

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// A statement is a verb, its arguments, and modifiers that place and paint it.
type statement struct {
	verb           string
	args           []arg
	at, turn, size vec
	on, during     string
	mirror         bool
	ring, row      int
	step           vec
	paints         [][2]string // role, colour
}

// An arg is a word, or numbers parted by commas.
type arg struct {
	word    string
	numbers []float32
}

func parseArg(text string) (arg, error) {
	if c := text[0]; c != '-' && c != '.' && (c < '0' || c > '9') {
		return arg{word: text}, nil
	}
	var a arg
	for field := range strings.SplitSeq(text, ",") {
		v, err := strconv.ParseFloat(field, 32)
		if err != nil {
			return a, fmt.Errorf("%q is not a list of numbers", text)
		}
		a.numbers = append(a.numbers, float32(v))
	}
	return a, nil
}

// vec reads three numbers, or one that stands for all three.
func (a arg) vec() (vec, bool) {
	switch n := a.numbers; len(n) {
	case 1:
		return vec{n[0], n[0], n[0]}, true
	case 3:
		return vec(n), true
	}
	return vec{}, false
}

func parseStatement(text string) (statement, error) {
	words := strings.Fields(text)
	s := statement{size: vec{1, 1, 1}, ring: 1, row: 1}
	if len(words) == 0 {
		return s, errors.New("the statement is empty")
	}
	s.verb = words[0]
	vectors := map[string]*vec{"at": &s.at, "turn": &s.turn, "size": &s.size, "step": &s.step}
	for i := 1; i < len(words); i++ {
		word := words[i]
		switch word {
		case "mirror":
			s.mirror = true
		case "at", "turn", "size", "step", "on", "during", "ring", "row":
			if i++; i == len(words) {
				return s, fmt.Errorf("%q needs a value", word)
			}
			a, err := parseArg(words[i])
			v, isVec := a.vec()
			switch {
			case word == "on":
				s.on = a.word
			case word == "during":
				s.during = a.word
			case err != nil || !isVec:
				return s, fmt.Errorf("%q needs one or three numbers", word)
			case word == "ring":
				s.ring = int(v[0])
			case word == "row":
				s.row = int(v[0])
			default:
				*vectors[word] = v
			}
		default:
			if role, color, ok := strings.Cut(word, "="); ok {
				s.paints = append(s.paints, [2]string{role, color})
				continue
			}
			a, err := parseArg(word)
			if err != nil {
				return s, err
			}
			s.args = append(s.args, a)
		}
	}
	return s, nil
}
