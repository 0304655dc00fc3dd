package netproto

import "math"

// A position is whole world units, in one of three forms. The short ones are only the low bits of each
// coordinate: the reader takes the nearest match to its own extrapolation, so the two ends need not round alike.
var shortPositionBits = [...]int{5, 9}

const fullPosition = uint64(len(shortPositionBits))

// codeMotion restates m as of the codec's tick.
func (b *bitCodec) codeMotion(m Motion) Motion {
	var held Motion
	if b.motion != nil {
		held = *b.motion
	}
	now, guess := m.At(float64(b.tick)), held.At(float64(b.tick))
	x, y, guessX, guessY := rounded(now.X), rounded(now.Y), rounded(guess.X), rounded(guess.Y)

	form := fullPosition
	for i, n := range shortPositionBits {
		if reach := int64(1)<<(n-1) - 3; b.motion != nil && max(x-guessX, guessX-x, y-guessY, guessY-y) <= reach {
			form = uint64(i)
			break
		}
	}
	if form = b.below(form, 0, fullPosition+1); form == fullPosition {
		x, y = b.integer(x, 14), b.integer(y, 14)
	} else {
		x, y = b.lowBits(x, guessX, shortPositionBits[form]), b.lowBits(y, guessY, shortPositionBits[form])
	}

	coded := Motion{Position: Point{float32(x), float32(y)}, Since: b.tick}
	if speed := rounded(m.Speed); b.flag(speed != 0) {
		coded.Heading, coded.Speed = b.angle(m.Heading), held.Speed
		if b.flag(float32(speed) != held.Speed) {
			coded.Speed = float32(b.integer(speed, 10))
		}
		if b.flag(turn(m.Heading, m.Facing) < facingSlack/2) {
			coded.Facing = coded.Heading
			return coded
		}
	}
	coded.Facing = b.angle(m.Facing)
	return coded
}

func (b *bitCodec) lowBits(v, guess int64, n int) int64 {
	ahead := int64(b.bits(uint64(v), n)) - guess
	return guess + ahead<<(64-n)>>(64-n)
}

// signedTurn is the shorter way from one angle to another.
func signedTurn(from, to float32) float32 {
	turns := float64(to-from) / (2 * math.Pi)
	return float32((turns - math.Floor(turns+0.5)) * 2 * math.Pi)
}

func turn(from, to float32) float32 {
	t := signedTurn(from, to)
	return max(t, -t)
}

// facingSlack is how far a drawn facing may be off while a unit moves or turns.
const facingSlack = 0.2

// course is a motion as a reader holds it, with its step worked out.
type course struct {
	Motion
	step Point
}

func courseOf(m Motion) course { return course{m, m.step()} }

// strays reports whether the reader is further than slack from the truth.
func (c *course) strays(truth *Motion, tick Tick, slack float32) bool {
	held := c.Position.moved(c.step, float32(tick-c.Since))
	at := truth.At(float64(tick))
	dx, dy := held.X-at.X, held.Y-at.Y
	return dx*dx+dy*dy > slack*slack
}

// settled reports whether the reader holds a standing entity as exactly as the wire can say it.
func (c *course) settled(truth *Motion) bool {
	return c.Speed == 0 && angleSteps(c.Facing) == angleSteps(truth.Facing) &&
		c.Position == Point{float32(rounded(truth.Position.X)), float32(rounded(truth.Position.Y))}
}

func standing(m *Motion) bool { return !(m.Speed >= 0.5 || m.Speed < -0.5) }
