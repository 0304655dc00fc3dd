package mpq

import (
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// smpq runs StormLib's command-line tool, an independent implementation, in dir.
func smpq(t *testing.T, dir string, args ...string) {
	t.Helper()
	if _, err := exec.LookPath("smpq"); err != nil {
		t.Skip("smpq is not installed")
	}
	cmd := exec.Command("smpq", args...)
	cmd.Dir = dir
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("smpq %v: %v\n%s", args, err, out)
	}
}

func readFile(t *testing.T, dir, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func writeFile(t *testing.T, dir, name string, data []byte) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestReadsWhatStormLibWrites(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var mixed, sound []byte
	for i := range 20001 {
		mixed = append(mixed, byte(min(random.IntN(256), random.IntN(256), i%900)))
		sound = le.AppendUint16(sound, uint16(int16(math.Sin(float64(i)/9)*float64(i%3000*10)+float64(random.IntN(90)))))
	}
	mixed = append(mixed, sampleFiles[0].Data...)
	for _, options := range []string{
		"-C none", "-C none -E", "-C ZLIB -E -F", "-C ZLIB -S", "-C ZLIB -U -E", "-C BZIP2", "-C PKWARE -E", "-C IMPLODE",
		"-C HUFFMANN", "-C ZLIB+PKWARE", "-C ADPCM_MONO", "-C HUFFMANN+ADPCM_MONO", "-C HUFFMANN+ADPCM_STEREO",
	} {
		t.Run(options, func(t *testing.T) {
			dir, data := t.TempDir(), mixed
			lossy := strings.Contains(options, "ADPCM")
			if lossy {
				data = sound
			}
			writeFile(t, dir, "entry", data)
			smpq(t, dir, append(strings.Fields("-c -M 1 "+options), "a.mpq", "entry")...)
			if lossy {
				smpq(t, dir, "-x", "-f", "a.mpq", "entry")
				data = readFile(t, dir, "entry")
			}
			r := expectFiles(t, readFile(t, dir, "a.mpq"), []File{{"entry", data}})
			if b, _ := r.find("entry"); b.packedSize >= b.size && !strings.Contains(options, "none") {
				t.Error("the entry was stored, so nothing was unpacked")
			}
		})
	}
}

func TestStormLibReadsWhatWeWrite(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "a.mpq", pack(t, sampleFiles))
	smpq(t, dir, "-x", "a.mpq")
	for _, f := range sampleFiles {
		if got := readFile(t, dir, strings.ReplaceAll(f.Name, `\`, "/")); string(got) != string(f.Data) {
			t.Errorf("%s differs", f.Name)
		}
	}
}
