package render

import "testing"

func infoOf(names ...string) *ModelInfo {
	m := &ModelInfo{}
	for _, name := range names {
		m.Sequences, m.Attachments = append(m.Sequences, Sequence{Name: name}), append(m.Attachments, Attachment{Name: name})
	}
	return m
}

func TestFindSequence(t *testing.T) {
	m := infoOf("Stand Ready", "Stand - 1", "Alternate Attack Slam", "attack 2", "Stand Upgrade First", "Stand Work Upgrade First", "Decay Bone", "Spell Slam")
	for words, want := range map[string]int{
		"stand": 1, "STAND ready": 0, "stand victory": 1, "stand,upgrade,first": 4, "stand work upgrade first": 5,
		"attack slam": 3, "attack alternate": 2, "decay": 6, "walk": -1, "walk slam": -1, "": -1,
	} {
		if got := m.FindSequence(words, 0); got != want {
			t.Errorf("%q finds %d, want %d", words, got, want)
		}
	}
}

func TestRareVariationsPlayLess(t *testing.T) {
	m := infoOf("Stand 2", "Stand", "Stand Ready")
	m.Sequences[0].Rarity = 4
	var count [3]int
	for roll := range uint32(6000) {
		count[m.FindSequence("stand", roll)]++
	}
	if count[0] < 900 || count[0] > 1100 || count[2] != 0 || m.FindSequence("stand", 0) != 1 {
		t.Errorf("6000 rolls chose %v, want about 1000, 5000 and 0", count)
	}
}

func TestFindAttachment(t *testing.T) {
	m := infoOf("Hand Right Ref ", "Hand Left Ref", "Overhead Ref", "Head Ref")
	for words, want := range map[string]int{"hand left": 1, "left,hand": 1, "head": 3, "weapon": -1} {
		if got := m.FindAttachment(words); got != want {
			t.Errorf("%q finds %d, want %d", words, got, want)
		}
	}
}
