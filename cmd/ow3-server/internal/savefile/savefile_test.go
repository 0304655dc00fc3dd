package savefile

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/ow3-project/ow3/pkg/netproto"
)

var writeSample = flag.Bool("write-sample", false, "write the sample of the present format version")

var sample = Header{
	Match: 7, Map: "Sample", Tick: 640, Saved: time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), Speed: netproto.SpeedSlow, Cheats: true,
	Slots: []netproto.Slot{{Player: 1, Occupant: netproto.SlotHuman, Name: "Ann", Race: netproto.RaceOrc, Team: 2, Color: 3, Handicap: 90}},
	Seats: []Seat{{Player: 1, Name: "Ann", Key: "ab"}},
}

func samplePath(v int) string { return fmt.Sprintf("testdata/v%d%s", v, Extension) }

func TestEveryVersionOpens(t *testing.T) {
	paths := []string{filepath.Join(t.TempDir(), "new", "today"+Extension)}
	if *writeSample {
		paths[0] = samplePath(version)
	}
	if err := Write(paths[0], sample, []byte("game")); err != nil {
		t.Fatal(err)
	}
	for v := 1; v <= version; v++ {
		paths = append(paths, samplePath(v))
	}
	for _, path := range paths {
		if header, game, err := Read(path); err != nil || !reflect.DeepEqual(header, sample) || string(game) != "game" {
			t.Errorf("%s: got %+v, %q, %v", path, header, game, err)
		}
	}
}

func readSample(t testing.TB) []byte {
	data, err := os.ReadFile(samplePath(1))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAnyCutOrChangeIsRefused(t *testing.T) {
	data := readSample(t)
	for at := range data {
		changed := slices.Clone(data)
		changed[at] ^= 1
		for _, bad := range [][]byte{data[:at], changed} {
			if _, _, err := parse(bad); err == nil {
				t.Fatalf("harm at byte %d went unnoticed", at)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(readSample(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, game, err := parse(data); err == nil && len(game) >= len(data) {
			t.Fatal("the game is not a part of the file")
		}
	})
}
