package art

import (
	"testing"

	"github.com/ow3-project/ow3/pkg/assets/internal/freepack/art/catalog"
	"github.com/ow3-project/ow3/pkg/internal/corpus"
)

func meleeTypes(t *testing.T) (ids []string) {
	for _, row := range corpus.Table(t, "facts/stock-types.tsv") {
		if row["kind"] == "unit" && row["melee_races"] != "0" {
			ids = append(ids, row["id"])
		}
	}
	return ids
}

func TestEveryDesignBuilds(t *testing.T) {
	for _, shelf := range []catalog.Shelf{catalog.Models, catalog.Missiles, catalog.Effects} {
		for _, d := range shelf.Designs() {
			if _, err := catalog.Library().Build(d.Name, 0); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestEveryTypeBuilds(t *testing.T) {
	built := map[string]bool{}
	for _, id := range catalog.Types() {
		if description, _ := catalog.OfType(id); !built[description] {
			built[description] = true
			if _, err := catalog.Library().Build(description, 0); err != nil {
				t.Error(id, err)
			}
		}
	}
	build("menu-scene", 0)
}
