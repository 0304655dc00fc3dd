package defs

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/corpus"
)

func openPath(t testing.TB, opts assets.Options) *assets.FS {
	t.Helper()
	files, err := assets.Open(opts)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { files.Close() })
	return files
}

func mustLoad(t testing.TB, files *assets.FS, m *w3x.Map) *Set {
	t.Helper()
	s, err := Load(files, m)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func definition(s *Set, kind Kind, id ID) any {
	return [...]func() any{
		func() any { return s.Unit(id) }, func() any { return s.Item(id) },
		func() any { return s.Destructable(id) }, func() any { return s.Doodad(id) },
		func() any { return s.Ability(id) }, func() any { return s.Buff(id) }, func() any { return s.Upgrade(id) },
	}[kind]()
}

// ownWork names the struct fields in which the pack is meant to differ from the game.
var ownWork = strings.Fields(`Name Description Look Art Model Icon Tip Ubertip Sound LoopSound ProperNames ReviveTip
	AwakenTip Scale Tint Tints Texture TextureID Shadow DeathSound UseMinimapRGB MinimapColor MaxPitch MaxRoll
	AnimateInFog Target Special.Models Effect.Models record turns Ability`)

// differences compares two definitions, and returns how many figures it compared.
func differences(path string, a, b reflect.Value, report func(string)) (compared int) {
	for _, own := range ownWork {
		if strings.HasSuffix(path, "."+own) && a.Kind() != reflect.Bool || path == own {
			return 0
		}
	}
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			if name := a.Type().Field(i).Name; name != "UseMinimapRGB" && name != "AnimateInFog" {
				compared += differences(path+"."+name, a.Field(i), b.Field(i), report)
			}
		}
	case reflect.Slice, reflect.Array:
		if a.Len() != b.Len() {
			report(fmt.Sprintf("%s: pack %v, tables %v", path, a, b))
			break
		}
		for i := range a.Len() {
			compared += differences(path, a.Index(i), b.Index(i), report)
		}
	case reflect.Pointer:
		if a.IsNil() != b.IsNil() {
			report(path + ": only one is set")
		} else if !a.IsNil() {
			compared = differences(path, a.Elem(), b.Elem(), report)
		}
	default:
		close := a.CanFloat() && a.Float()-b.Float() < 1e-5 && b.Float()-a.Float() < 1e-5
		if !close && !a.Equal(b) && (a.Kind() != reflect.String || !strings.EqualFold(a.String(), b.String())) {
			report(fmt.Sprintf("%s: pack %v, tables %v", path, a, b))
		}
		compared = 1
	}
	return compared
}

func TestPackMatchesPatch127(t *testing.T) {
	root := corpus.Path(t, "tables-1.27")
	for name, c := range map[string]struct {
		opts assets.Options
		m    *w3x.Map
	}{
		"melee":  {assets.Options{Data: root}, nil},
		"custom": {assets.Options{Data: root, Res: []string{filepath.Join(root, "Custom_V1")}}, &w3x.Map{}},
	} {
		t.Run(name, func(t *testing.T) {
			pack, game := mustLoad(t, assets.FreePack(), c.m), mustLoad(t, openPath(t, c.opts), c.m)
			// Leave the tables nothing to fall back on, or a figure would be compared with itself.
			game.custom = &rulebook{}
			for kind := range game.base {
				for _, section := range game.base[kind] {
					section.settings = nil
				}
			}
			compared := 0
			for kind := UnitKind; kind <= UpgradeKind; kind++ {
				for _, id := range game.tables.sheets[kind][0].Rows() {
					if len(id) != 4 {
						continue
					}
					if !pack.Defines(kind, w3x.FourCC(id)) {
						t.Errorf("the pack lacks %s %s", kind, id)
						continue
					}
					compared += differences(id, reflect.ValueOf(definition(pack, kind, w3x.FourCC(id))),
						reflect.ValueOf(definition(game, kind, w3x.FourCC(id))), func(s string) { t.Error(s) })
				}
			}
			differences("constants", reflect.ValueOf(pack.Constants), reflect.ValueOf(game.Constants), func(s string) { t.Error(s) })
			if compared < 100_000 {
				t.Errorf("only %d figures were compared", compared)
			}
			if warnings := pack.Warnings(); warnings != nil {
				t.Error(warnings)
			}
		})
	}
}
