package netproto

import (
	"slices"
	"strings"
)

// AnimationName is the first word of a model's sequence name.
type AnimationName uint8

// The animation names. AnimIndexed picks the sequence by [Animation.Index].
const (
	AnimStand AnimationName = iota
	AnimWalk
	AnimAttack
	AnimDeath
	AnimDecay
	AnimBirth
	AnimSpell
	AnimMorph
	AnimDissipate
	AnimSleep
	AnimPortrait
	AnimCinematic
	AnimIndexed
)

var animationNames = []string{
	"stand", "walk", "attack", "death", "decay", "birth", "spell", "morph", "dissipate", "sleep", "portrait", "cinematic",
}

func (n AnimationName) String() string {
	if int(n) < len(animationNames) {
		return animationNames[n]
	}
	return ""
}

// AnimationTags is a set of the words that may follow the name, such as "gold" in "Walk Gold".
type AnimationTags uint64

// The tags that the rules themselves use. [ParseAnimation] knows the rest.
const (
	TagReady AnimationTags = 1 << iota
	TagWork
	TagGold
	TagLumber
	TagFlesh
	TagBone
	TagAlternate
	TagDefend
	TagChannel
	TagSlam
	TagThrow
	TagHit
	TagUpgrade
	TagFirst
	TagSecond
	TagThird
	TagSwim
	TagVictory
)

// animationTags gives each tag's word by bit. Recordings hold these bits: only append.
var animationTags = []string{
	"ready", "work", "gold", "lumber", "flesh", "bone", "alternate", "defend", "channel", "slam", "throw", "hit",
	"upgrade", "first", "second", "third", "swim", "victory", "fourth", "fifth", "fast", "spin", "spiked", "turn",
	"left", "right", "fire", "wounded", "light", "moderate", "severe", "critical", "complete", "talk", "one", "two",
	"three", "four", "five", "small", "medium", "large", "drain", "fill", "chainlightning", "eattree", "puke", "flail",
	"off", "entangle", "berserk", "looping", "alternateex",
}

// Words lists the tags in lower case.
func (t AnimationTags) Words() []string {
	var words []string
	for bit, word := range animationTags {
		if t>>bit&1 != 0 {
			words = append(words, word)
		}
	}
	return words
}

// Animation says what a model is playing. The client picks the sequence, and stands once a one-off has ended
// (a death or decay holds its last frame).
type Animation struct {
	Name  AnimationName
	Index uint8
	Tags  AnimationTags
	Start Tick    // a new start restarts the sequence
	Speed float32 // 1 is normal, 0 is frozen
}

// ParseAnimation reads text such as "Attack Slam" or "upgrade,first". It skips unknown words; the name defaults
// to stand.
func ParseAnimation(text string) (name AnimationName, tags AnimationTags) {
	named := false
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r < 'a' || r > 'z' }) {
		if i := slices.Index(animationNames, word); i >= 0 && !named {
			name, named = AnimationName(i), true
		} else if bit := slices.Index(animationTags, word); bit >= 0 {
			tags |= 1 << bit
		}
	}
	return name, tags
}
