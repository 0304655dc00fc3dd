package sounds

import (
	"bytes"
	"encoding/binary"
	"io/fs"
	"math"
)

// GetSoundFileDuration is zero for a file that the server lacks.
//
//ow3:native read
func (n *Sounds) GetSoundFileDuration(file string) int32 {
	const remembered = 4096
	length, known := n.lengths[file]
	if !known && file != "" {
		data, _ := fs.ReadFile(n.Files, file)
		if len(n.lengths) == remembered {
			clear(n.lengths)
		}
		length = int32(min(milliseconds(data), math.MaxInt32))
		n.lengths[file] = length
	}
	return length
}

// milliseconds reads the length of a WAV, FLAC or MP3 file from its headers. It is zero for anything else.
func milliseconds(data []byte) int64 {
	switch {
	case len(data) > 12 && bytes.HasPrefix(data, []byte("RIFF")):
		return waveLength(data[12:])
	case len(data) > 26 && bytes.HasPrefix(data, []byte("fLaC")):
		// The stream's info has 20 bits of sample rate, 8 of format, and 36 that count the samples.
		info := binary.BigEndian.Uint64(data[18:])
		return int64(info & (1<<36 - 1) * 1000 / max(info>>44, 1))
	}
	return mp3Length(data)
}

func waveLength(chunks []byte) int64 {
	var bytesASecond int64
	for len(chunks) >= 8 {
		name, body := string(chunks[:4]), chunks[8:]
		size := min(int64(binary.LittleEndian.Uint32(chunks[4:])), int64(len(body)))
		if name == "fmt " && size >= 12 {
			bytesASecond = int64(binary.LittleEndian.Uint32(body[8:]))
		} else if name == "data" && bytesASecond > 0 {
			return size * 1000 / bytesASecond
		}
		chunks = body[min(size+size&1, int64(len(body))):]
	}
	return 0
}

// mp3Length adds up the layer III frames, whose bit rates may differ.
func mp3Length(data []byte) int64 {
	if len(data) > 10 && bytes.HasPrefix(data, []byte("ID3")) {
		tag := int(data[6]&127)<<21 | int(data[7]&127)<<14 | int(data[8]&127)<<7 | int(data[9]&127)
		data = bytes.TrimLeft(data[min(10+tag, len(data)):], "\x00")
	}
	var microseconds int64
	for len(data) >= 4 && data[0] == 0xff && data[1]&0xe6 == 0xe2 {
		version := data[1] >> 3 & 3 // 3 is MPEG 1, 2 is MPEG 2, 0 is MPEG 2.5
		samples, kilobits := 576, [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}[data[2]>>4]
		if version == 3 {
			samples, kilobits = 1152, [16]int{0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}[data[2]>>4]
		}
		rate := [4]int{44100, 48000, 32000}[data[2]>>2&3] / [4]int{4, 4, 2, 1}[version]
		if rate == 0 || kilobits == 0 {
			break
		}
		microseconds += int64(samples) * 1e6 / int64(rate)
		data = data[min(samples*kilobits*125/rate+int(data[2]>>1&1), len(data)):]
	}
	return microseconds / 1000
}
