package sounds

import (
	"bytes"
	"testing"
)

var (
	wave = append([]byte("RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x40\x1f\x00\x00\x40\x1f\x00\x00\x01\x00\x08\x00data\xa0\x0f\x00\x00"),
		make([]byte, 4000)...)
	// 128 kbit/s at 48 kHz: a frame has 384 bytes and lasts 24 ms.
	mp3 = bytes.Repeat(append([]byte{0xff, 0xfb, 0x94, 0}, make([]byte, 380)...), 10)
)

func TestLengthsComeFromHeaders(t *testing.T) {
	for want, file := range map[int64][]byte{500: wave, 240: mp3, 0: []byte("not a sound")} {
		if got := milliseconds(file); got != want {
			t.Errorf("got %d ms, want %d", got, want)
		}
	}
}

func FuzzMilliseconds(f *testing.F) {
	f.Add(wave[:60])
	f.Add(mp3[:400])
	f.Fuzz(func(t *testing.T, file []byte) {
		if got := milliseconds(file); got < 0 {
			t.Errorf("%d ms", got)
		}
	})
}
