// Package team has the players' colours.
package team

import "image/color"

var teamColors = [...]uint32{
	0xff0303, 0x0042ff, 0x1ce6b9, 0x540081, 0xfffc00, 0xfe8a0e, 0x20c000, 0xe55bb0,
	0x959697, 0x7ebff1, 0x106246, 0x4e2a04, 0x9b0000, 0x0000c3, 0x00eaff, 0xbe00fe,
	0xebcd87, 0xf8a48b, 0xbfff80, 0xdcb9eb, 0x282828, 0xebf0ff, 0x00781e, 0xa46f33,
	0x2e2d2e,
}

// Color returns a colour by its number. From 24 on it is the neutral players'.
func Color(number uint8) color.NRGBA {
	c := teamColors[min(int(number), len(teamColors)-1)]
	return color.NRGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 255}
}
