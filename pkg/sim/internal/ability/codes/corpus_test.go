package codes_test

import (
	"os"
	"regexp"
	"strconv"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/corpus"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/sim/internal/game"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
)

var meleeMaps = regexp.MustCompile(`Ponds|AutumnLeaves|BoulderVale|Tidehunters|TiogaPass|ShatteredExile|AnarchyCastle|EkrezemsMaze|PortalRoulette|ChimneyIsles|MeltedCrown`)

func survey(t *testing.T, files *assets.FS, name string) game.Survey {
	t.Helper()
	data, err := os.ReadFile(corpus.Path(t, name))
	if err != nil {
		t.Fatal(err)
	}
	m, err := assets.NewMap(name, data)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(game.Source{Files: files, Map: m}, game.Options{Bare: true})
	if err != nil {
		t.Fatal(err)
	}
	return g.Survey()
}

func TestRealMapsLackFewAbilities(t *testing.T) {
	const wanted = 45
	whole := 0
	for _, row := range corpus.Table(t, "expected/maps.tsv") {
		if row["runs"] != "yes" {
			continue
		}
		s := survey(t, assets.FreePack(), row["file"])
		if len(s.MissingAbilities) == 0 {
			whole++
		} else {
			t.Log(row["file"], s.MissingAbilities)
		}
		if meleeMaps.MatchString(row["file"]) && len(s.MissingAbilities)+len(s.StandInTypes) > 0 {
			t.Errorf("%s lacks %v and %v", row["file"], s.MissingAbilities, s.StandInTypes)
		}
	}
	if t.Log(whole, "maps lack none"); whole < wanted {
		t.Errorf("want %d", wanted)
	}
}

func TestTheRacesLackNoAbilityOnAnyTables(t *testing.T) {
	for _, tables := range []string{"tables-1.27", "tables-reforged"} {
		files, err := assets.Open(assets.Options{Data: corpus.Path(t, tables)})
		if err != nil {
			t.Fatal(err)
		}
		g, err := game.New(game.Source{Files: files, Map: simtest.FlatMap(func(*w3x.Map) {})}, game.Options{Bare: true})
		if err != nil {
			t.Fatal(err)
		}
		if missing := g.Abilities.Missing([]defs.ID{id("hpea"), id("opeo"), id("uaco"), id("ewsp"), id("ntav"), id("ngme")}); len(missing) > 0 {
			t.Errorf("on %s they lack %v", tables, missing)
		}
	}
}

func TestTheCodesInCommonUseWork(t *testing.T) {
	g := simtest.New(t)
	for _, row := range corpus.Table(t, "facts/abilities.tsv") {
		const common = 8
		if count, _ := strconv.Atoi(row["maps"]); (row["melee_races"] == "1" || count >= common) && !g.Abilities.Works(id(row["code"])) {
			t.Errorf("%s does not work", row["code"])
		}
	}
}
