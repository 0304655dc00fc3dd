package rules

import (
	"encoding/binary"
	"math"
)

// cell is a footprint pixel: what it forbids.
type cell uint8

const (
	noBuild cell = 1 << iota // blue
	noFly                    // green
	noWalk                   // red

	free  cell = 0
	solid      = noWalk | noBuild
)

// shape is a footprint as it lies when its owner faces south. at takes a cell's
// centre, in cells east and north of the shape's centre.
type shape struct {
	width, height int
	at            func(x, y float64) cell
}

// tga encodes 24-bit pixels from the bottom row up.
func (s shape) tga() []byte {
	data := []byte{2: 2, 11: 0}
	data = binary.LittleEndian.AppendUint16(data, uint16(s.width))
	data = binary.LittleEndian.AppendUint16(data, uint16(s.height))
	data = append(data, 24, 0)
	for y := range s.height {
		for x := range s.width {
			c := s.at(float64(2*x+1-s.width)/2, float64(2*y+1-s.height)/2)
			for bit := range 3 {
				data = append(data, byte(c>>bit&1)*255)
			}
		}
	}
	return data
}

func when(inside bool, c cell) cell {
	if inside {
		return c
	}
	return free
}

func filled(width, height int, c cell) shape {
	return shape{width, height, func(_, _ float64) cell { return c }}
}

// yard is solid inside a margin on which units walk and nothing is built.
func yard(width, height, margin int) shape {
	return shape{width, height, func(x, y float64) cell {
		return noBuild | when(2*math.Abs(x) < float64(width-2*margin) && 2*math.Abs(y) < float64(height-2*margin), solid)
	}}
}

// notched opens a square of the given side at each corner.
func (s shape) notched(side int) shape {
	return shape{s.width, s.height, func(x, y float64) cell {
		return when(2*math.Abs(x) < float64(s.width-2*side) || 2*math.Abs(y) < float64(s.height-2*side), s.at(x, y))
	}}
}

// passage is open along its middle, between solid ends of the given thickness to the west and east.
func passage(width, height, thickness int, floor cell) shape {
	return shape{width, height, func(x, _ float64) cell {
		return floor | when(2*math.Abs(x) > float64(width-2*thickness), solid)
	}}
}

// turned rotates a shape anticlockwise by a multiple of 45 degrees, onto a grid of whole half-tiles.
func (s shape) turned(degrees int) shape {
	switch degrees % 180 {
	case 0:
		return s
	case 90:
		return shape{s.height, s.width, func(x, y float64) cell { return s.at(y, -x) }}
	case 135:
		return s.turned(45).turned(90)
	}
	const cos = math.Sqrt2 / 2
	side := int(float64(float64(s.width+s.height)*cos)+1) &^ 1
	return shape{side, side, func(x, y float64) cell {
		u, v := float64((x+y)*cos), float64((y-x)*cos)
		if 2*math.Abs(u) > float64(s.width) || 2*math.Abs(v) > float64(s.height) {
			return free
		}
		return s.at(u, v)
	}}
}
