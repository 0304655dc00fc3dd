package mixer

import (
	"encoding/binary"
	"math"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ow3-project/ow3/cmd/internal/corpus"
	"github.com/ow3-project/ow3/pkg/assets"
)

func sox(t testing.TB, args ...string) []byte {
	if _, err := exec.LookPath("sox"); err != nil {
		t.Skip("sox is not installed")
	}
	out, err := exec.Command("sox", append([]string{"-R", "-D"}, args...)...).Output()
	if err != nil {
		t.Fatalf("sox %q: %v", args, err)
	}
	return out
}

// encoded has sox write a chord, with one note in each channel.
func encoded(t testing.TB, name, options, seconds string) (file string, data []byte) {
	file = filepath.Join(t.TempDir(), name)
	sox(t, slices.Concat([]string{"-n", "-r", "22050"}, strings.Fields(options), []string{file, "synth", seconds, "sine", "440", "sine", "660", "vol", "0.7"})...)
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return file, data
}

func everything(c *Clip) (all []frame) {
	next := c.start()
	for frames := next(); len(frames) > 0; frames = next() {
		all = append(all, frames...)
	}
	return all
}

func decodedBySox(t *testing.T, file string) []frame {
	raw := sox(t, file, "-t", "raw", "-e", "signed", "-b", "16", "-c", "2", "-L", "-")
	frames := make([]frame, len(raw)/4)
	_, _ = binary.Decode(raw, binary.LittleEndian, frames)
	return frames
}

func TestMP3MatchesSox(t *testing.T) {
	for _, options := range []string{"-r 44100 -c 2", "-r 22050 -c 1", "-r 22050 -c 2 -C 144", "-r 11025 -c 1 -C 24", "-r 12000 -c 2 -C -4"} {
		file, data := encoded(t, "a.mp3", options, "0.5")
		clip, err := Load(data)
		if err != nil {
			t.Fatalf("%s: %v", options, err)
		}
		got, want, best := everything(clip), decodedBySox(t, file), math.Inf(1)
		for lag := -1152; lag <= 1152; lag += 576 { // decoders differ on a leading frame of tags
			worst := 0.0
			for i := 1200; i < 4000; i++ {
				worst = max(worst, math.Abs(float64(got[i+lag][1])-float64(want[i][1])))
			}
			best = min(best, worst)
		}
		if best > 300 || !strings.Contains(options, strconv.Itoa(clip.rate)) {
			t.Errorf("%s: the rate is %d, and samples are off by up to %v", options, clip.rate, best)
		}
	}
}

func TestLosslessAndADPCMMatchSox(t *testing.T) {
	for _, c := range [][3]string{
		{"a.wav", "-c 1 -b 8"}, {"a.wav", "-c 2 -b 16"}, {"a.wav", "-c 2 -b 24"}, {"a.wav", "-c 1 -e float -b 32"},
		{"a.wav", "-c 1 -e ima-adpcm"}, {"a.wav", "-c 2 -e ima-adpcm"}, {"a.wav", "-c 1 -e ms-adpcm"}, {"a.wav", "-c 2 -e ms-adpcm"},
		{"a.flac", "-c 1 -b 16"}, {"a.flac", "-c 2 -b 24"}, {"long.wav", "-c 1 -b 8", "24"},
	} {
		file, data := encoded(t, c[0], c[1], max(c[2], "0.2"))
		want := decodedBySox(t, file)
		clip, err := Load(data)
		if err != nil {
			t.Fatalf("%v: %v", c, err)
		}
		close := func(a, b frame) bool { return max(a[0]-b[0], b[0]-a[0], a[1]-b[1], b[1]-a[1]) <= 1 }
		if got := everything(clip); clip.rate != 22050 || !slices.EqualFunc(got, want, close) {
			t.Errorf("%v: %d frames at %d differ from sox's %d", c, len(got), clip.rate, len(want))
		}
		if streamed := clip.file != nil; streamed != (c[2] != "") {
			t.Errorf("%v: streamed is %v", c, streamed)
		}
	}
}

func TestCorpusSoundsDecode(t *testing.T) {
	kinds := map[string]int{}
	for _, row := range corpus.Table(t, "expected/mpq.tsv") {
		ext := strings.ToLower(path.Ext(row["name"]))
		if ext != ".wav" && ext != ".mp3" {
			continue
		}
		archive, err := assets.FreePack().OpenMap(corpus.Path(t, row["map"]))
		if err != nil {
			t.Fatal(err)
		}
		data, _ := archive.ReadFile(row["name"])
		clip, err := Load(data[:min(len(data), 16<<10)]) // a cut file plays up to the cut
		if err != nil {
			t.Errorf("%s!%s: %v", row["map"], row["name"], err)
			continue
		}
		if slices.ContainsFunc(everything(clip), func(f frame) bool { return math.Abs(float64(f[0])) > 1000 }) {
			kinds[ext]++
		}
	}
	if kinds[".wav"] == 0 || kinds[".mp3"] == 0 {
		t.Errorf("audible files: %v", kinds)
	}
}

func FuzzLoad(f *testing.F) {
	for _, c := range [][2]string{{"a.wav", "-c 2 -e ima-adpcm"}, {"a.wav", "-c 1 -e ms-adpcm"}, {"a.wav", "-b 24"}, {"a.flac", "-b 16"}, {"a.mp3", "-r 11025"}} {
		_, data := encoded(f, c[0], c[1], "0.005")
		f.Add(data)
	}
	f.Add([]byte("RIFF"))
	f.Fuzz(func(t *testing.T, data []byte) {
		// Our own readers are also tried without the guard against panics.
		repackMPEG2(data)
		if next, _, err := openWAV(data); err == nil && !strings.Contains(string(data), "U\x00") {
			for len(next()) > 0 {
				continue
			}
		}
		if clip, err := Load(data); err == nil && len(clip.start()()) == 0 {
			t.Error("a clip that loaded is empty")
		}
	})
}
