package slk

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

const sheet = `ID;PWXL;N;E
B;X3;Y3
C;X1;Y1;K"id"
C;X2;K"Name"
C;X3;K"HP"
C;X1;Y2;K"hfoo"
C;X2;K"Foot;; soldier"
C;X3;K420;ER1C1+"x"
F;X1;Y3
C;K"hpea"
C;X3;K" - "
E
`

// savedForms gives text as various editors would save it.
func savedForms(t *testing.T, text string) map[string][]byte {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return map[string][]byte{
		"clean": []byte(text), "BOM": []byte("\ufeff" + text), "UTF-16": []byte(wide),
		"CRLF": []byte(strings.ReplaceAll(text, "\n", "\r\n")), "CR": []byte(strings.ReplaceAll(text, "\n", "\r")),
		"spaces": []byte(strings.ReplaceAll(text, "\n", " \t\n\n  ")), "no last line end": []byte(strings.TrimSpace(text)),
	}
}

func TestTableAsSaved(t *testing.T) {
	for form, data := range savedForms(t, sheet) {
		table, err := ReadTable(data)
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		for _, c := range []struct {
			row, column, want string
			ok                bool
		}{
			{"hfoo", "name", "Foot; soldier", true}, {"hfoo", "hp", "420", true}, {"hpea", "HP", "-", true},
			{"hpea", "Name", "", true}, {"HFOO", "hp", "", false}, {"hfoo", "mana", "", false},
		} {
			if got, ok := table.Get(c.row, c.column); got != c.want || ok != c.ok {
				t.Errorf("%s: %s.%s is %q, %v", form, c.row, c.column, got, ok)
			}
		}
	}
}

func TestTableErrorsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"": "empty", "id,name\nhfoo,x": "SYLK", "ID;P\nC;X0;K1": "line 2", "ID;P\n\nC;Y99999999999;K1": "line 3",
	} {
		if _, err := ReadTable([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestCellsMayComeInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOfN(rapid.StringMatching(`[a-zé][a-z;, ]{0,6}[a-z]`), 1, 8).Draw(t, "values")
		records := []string{`C;X1;Y1;K"id"`, `C;X2;Y1;K"v"`}
		for i, v := range values {
			records = append(records, fmt.Sprintf("C;Y%d;X1;K%d", i+2, i), fmt.Sprintf(`C;X2;Y%d;K"%s"`, i+2, strings.ReplaceAll(v, ";", ";;")))
		}
		table, err := ReadTable([]byte("ID;P\n" + strings.Join(rapid.Permutation(records).Draw(t, "order"), "\n")))
		if err != nil {
			t.Fatal(err)
		}
		for i, want := range values {
			if got, _ := table.Get(fmt.Sprint(i), "v"); got != want {
				t.Fatalf("row %d is %q, want %q", i, got, want)
			}
		}
	})
}

const profile = "stray=1\n// Note=no\n[hfoo] // a soldier\nName = Fußsoldat\nname=second\njunk\n[hpea]\n[hfoo]\nTip=a=b\n"

func TestProfileAsSaved(t *testing.T) {
	want := Profile{"hfoo": {"name": "Fußsoldat", "tip": "a=b"}, "hpea": {}}
	for form, data := range savedForms(t, profile) {
		if got := ReadProfile(data); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v", form, got)
		}
	}
}

func TestSplit(t *testing.T) {
	for value, want := range map[string][]string{
		``: nil, `a, b ,`: {"a", "b", ""}, `"a, b", "c"`: {"a, b", "c"}, `"say "hi" now",x`: {`say "hi" now`, "x"},
		`"open, end`: {"open, end"}, `"a" // note, more`: {"a"}, `,x`: {"", "x"},
	} {
		if got := Split(value); !slices.Equal(got, want) {
			t.Errorf("%s splits into %q", value, got)
		}
	}
}

func FuzzText(f *testing.F) {
	f.Add([]byte(sheet))
	f.Add([]byte(profile))
	f.Add([]byte("C;K\"\nC;K\";"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if table, err := ReadTable(data); err == nil {
			for _, row := range table.Rows() {
				if !table.Has(row) {
					t.Errorf("row %q is listed and absent", row)
				}
			}
		}
		for _, section := range ReadProfile(data) {
			for _, value := range section {
				if n := len(Split(value)); n > strings.Count(value, ",")+1 {
					t.Errorf("%q splits into %d", value, n)
				}
			}
		}
	})
}
