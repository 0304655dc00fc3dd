package mixer

import "bytes"

// skipID3 returns what follows a leading tag, and any padding after it.
func skipID3(file []byte) []byte {
	if len(file) >= 10 && bytes.HasPrefix(file, []byte("ID3")) {
		size := int(file[6])<<21 | int(file[7])<<14 | int(file[8])<<7 | int(file[9]) // seven bits a byte
		file = file[min(10+size, len(file)):]
	}
	return bytes.TrimLeft(file, "\x00")
}

var (
	mpeg2Rates    = [4]int{22050, 24000, 16000}
	mpeg25Rates   = [4]int{11025, 12000} // 8000 has bands of its own
	mpeg2Bitrates = [16]int{0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160}
)

// repackMPEG2 rewrites an MP3 of a low sample rate, which map makers favour for
// its size, into frames of 160 kbit/s with no padding. The decoder misjudges the
// size of padded MPEG 2 frames, and refuses MPEG 2.5, which at 11025 and 12000
// samples a second is coded exactly as MPEG 2 at 16000. It returns the true
// rate, or zero if the file is something else.
func repackMPEG2(file []byte) (repacked []byte, rate int) {
	var reservoir []byte
	for file = skipID3(file); len(file) >= 4; {
		rateIndex, bitrate := file[2]>>2&3, mpeg2Bitrates[file[2]>>4]
		frameRate := mpeg2Rates[rateIndex]
		if file[1]&0x10 == 0 {
			frameRate, rateIndex = mpeg25Rates[rateIndex], 2
		}
		if file[0] != 0xff || file[1]&0xee != 0xe2 || frameRate == 0 || bitrate == 0 || rate != 0 && frameRate != rate {
			if rate == 0 {
				break
			}
			file = file[1:] // past junk between frames
			continue
		}
		size := 72000*bitrate/frameRate + int(file[2]>>1&1)
		sideAt, sideSize := 6-2*int(file[1]&1), 17 // after the header and its checksum, if any
		if mono := file[3]>>6 == 3; mono {
			sideSize = 9
		}
		if size > len(file) {
			break
		}
		// The side information starts with how many bytes of the frame's data lie in earlier frames.
		own, earlier := file[sideAt+sideSize:size], min(int(file[sideAt]), len(reservoir))
		reservoir = append(reservoir[len(reservoir)-earlier:], own...)
		frame := make([]byte, 72000*160/mpeg2Rates[rateIndex])
		// What does not fit stays behind, at the end of the last frame.
		behind := min(max(len(reservoir)-(len(frame)-4-sideSize), 0), earlier)
		copy(repacked[len(repacked)-behind:], reservoir)
		copy(frame, []byte{0xff, 0xf3, 0xe0 | rateIndex<<2, file[3], byte(behind)})
		copy(frame[5:], file[sideAt+1:sideAt+sideSize])
		copy(frame[4+sideSize:], reservoir[behind:])
		repacked, rate, file = append(repacked, frame...), frameRate, file[size:]
	}
	return repacked, rate
}
