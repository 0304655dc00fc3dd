package ai

import (
	"strconv"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/defs"
)

// racePlan is how one race is played.
type racePlan struct {
	worker, lumberjack defs.ID
	hall, house, altar defs.ID
	overMine           defs.ID // what a worker builds on a mine before it can be worked
	heroes             []defs.ID
	steps              []step
	army               []step // what it goes on training after the steps, in these proportions
}

// step is a number of units to have, or a level to research.
type step struct {
	id    defs.ID
	count int
}

var (
	// Steps that name no type.
	heroStep  = w3x.FourCC("hero")
	baseStep  = w3x.FourCC("base")
	staffStep = w3x.FourCC("work") // this many workers, if there is work for them

	militiaCode = w3x.FourCC("Amil")
	potion      = w3x.FourCC("phea")
)

// newPlan reads lists of the form "hfoo 4, hbla 1". Steps are in order of priority.
func newPlan(worker, lumberjack, hall, house, altar, overMine, heroes, steps, army string) *racePlan {
	p := &racePlan{
		worker: w3x.FourCC(worker), lumberjack: w3x.FourCC(lumberjack), hall: w3x.FourCC(hall), house: w3x.FourCC(house),
		altar: w3x.FourCC(altar), steps: parseSteps(steps), army: parseSteps(army),
	}
	if overMine != "" {
		p.overMine = w3x.FourCC(overMine)
	}
	for code := range strings.FieldsSeq(heroes) {
		p.heroes = append(p.heroes, w3x.FourCC(code))
	}
	return p
}

func parseSteps(text string) (steps []step) {
	for entry := range strings.SplitSeq(text, ",") {
		code, number, _ := strings.Cut(strings.TrimSpace(entry), " ")
		count, err := strconv.Atoi(number)
		if err != nil {
			panic("ai: bad step " + entry)
		}
		steps = append(steps, step{w3x.FourCC(code), count})
	}
	return steps
}

var plans = map[defs.Race]*racePlan{
	defs.Human: newPlan("hpea", "hpea", "htow", "hhou", "halt", "", "Hamg Hmkg Hpal Hblm",
		`work 6, halt 1, hbar 1, work 8, hhou 1, hero 1, work 30, hfoo 4, hbla 1, hrif 2, hkee 1, hlum 1, hfoo 5, hrif 4,
		base 2, hero 2, Rhra 1, Rhar 1, hvlt 1, hars 1, Rhri 1, hmpr 2, hrif 6, Rhme 1, hwtw 1, hgtw 1, hbar 2, hcas 1, harm 1,
		Rhla 1, hkni 3, hmtm 2, Rhpt 1, base 3, hero 3, Rhan 1, Rhra 2, Rhar 2, Rhme 2, hkni 5, Rhla 2, Rhra 3, Rhar 3, Rhme 3`,
		`hkni 5, hrif 7, hfoo 2, hmpr 2, hsor 1, hmtm 2`),
	defs.Orc: newPlan("opeo", "opeo", "ogre", "otrb", "oalt", "", "Obla Ofar Otch Oshd",
		`work 6, oalt 1, otrb 1, obar 1, work 8, hero 1, work 30, ogru 3, ofor 1, ostr 1, ohun 2, ogru 4,
		base 2, hero 2, Rome 1, Roar 1, ovln 1, ohun 4, Robs 1, osld 1, oshm 2, ogru 5, Rora 1, owtw 1, obar 2, ocat 1, ofrt 1,
		otto 1, Rost 1, otau 2, base 3, hero 3, Rost 2, Rome 2, Roar 2, Rora 2, Rome 3, Roar 3`,
		`ogru 6, ohun 6, otau 2, oshm 2, ocat 1`),
	defs.Undead: newPlan("uaco", "ugho", "unpl", "uzig", "uaod", "ugol", "Udea Ulic Udre Ucrl",
		`work 5, usep 1, uaod 1, uzig 1, hero 1, work 30, ugho 5, ugrv 1, ucry 3, unp1 1, ugho 6, ucry 4,
		base 2, hero 2, Rura 1, Ruar 1, utom 1, uslh 1, uobs 1, ucry 5, Ruwb 1, uzg1 1, usep 2, unp2 1, Rume 1,
		uabo 2, Rugf 1, umtw 1, base 3, hero 3, Rucr 1, Rura 2, Ruar 2, Rume 2, uabo 3, Rucr 2, Rura 3, Ruar 3`,
		`ucry 7, uabo 4, ugho 6, uobs 2, umtw 1`),
	defs.NightElf: newPlan("ewsp", "ewsp", "etol", "emow", "eate", "", "Edem Ekee Emoo Ewar",
		`work 6, eate 1, emow 1, work 8, eaom 1, hero 1, work 30, earc 2, edob 1, esen 3, etoa 1, esen 4, earc 4,
		base 2, hero 2, Resm 1, Reib 1, eden 1, eaoe 1, esen 5, edry 2, Rema 1, etrp 1, eaom 2, etoe 1, edoc 2, ebal 1,
		Remk 1, Remg 1, base 3, hero 3, Resm 2, Rema 2, Resw 1, Rerh 1, Resm 3, Rema 3`,
		`esen 6, earc 4, edry 3, edoc 4, ebal 1`),
}
