// Package pure has the natives that depend on their arguments alone.
package pure

import (
	"math"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// Functions implements the pure natives.
type Functions struct{}

// An enumeration's constant is its number.
//
//ow3:native pure Convert*
func (Functions) convert(i int32) vm.Handle { return vm.Handle(i) }

//ow3:native pure GetHandleId
func (Functions) handleID(h vm.Handle) int32 { return int32(h) }

//ow3:native pure Deg2Rad
func (Functions) radians(degrees float64) float64 { return degrees * (math.Pi / 180) }

//ow3:native pure Rad2Deg
func (Functions) degrees(radians float64) float64 { return radians * (180 / math.Pi) }

//ow3:native pure Sin
func (Functions) sin(x float64) float64 { return geom.Sin(x) }

//ow3:native pure Cos
func (Functions) cos(x float64) float64 { return geom.Cos(x) }

//ow3:native pure Tan
func (Functions) tan(x float64) float64 { return geom.Tan(x) }

//ow3:native pure Asin
func (Functions) asin(x float64) float64 { return orZero(geom.Asin(x)) }

//ow3:native pure Acos
func (Functions) acos(x float64) float64 { return orZero(geom.Acos(x)) }

//ow3:native pure Atan
func (Functions) atan(x float64) float64 { return geom.Atan(x) }

//ow3:native pure Atan2
func (Functions) atan2(y, x float64) float64 {
	if x == 0 && y == 0 {
		return 0
	}
	return geom.Atan2(y, x)
}

//ow3:native pure SquareRoot
func (Functions) squareRoot(x float64) float64 { return orZero(math.Sqrt(x)) }

//ow3:native pure Pow
func (Functions) pow(x, power float64) float64 {
	if x == 0 && power < 0 {
		return 0
	}
	return orZero(geom.Pow(x, power))
}

// orZero gives the game's answer for an argument outside a function's domain.
func orZero(x float64) float64 {
	if math.IsNaN(x) {
		return 0
	}
	return x
}

//ow3:native pure MathRound
func (Functions) round(x float32) int32 { return geom.Round(x) }

//ow3:native pure I2R
func (Functions) toReal(i int32) float32 { return float32(i) }

//ow3:native pure R2I
func (Functions) toInteger(x float32) int32 { return geom.Int(x) }

//ow3:native pure BlzBitAnd
func (Functions) bitAnd(a, b int32) int32 { return a & b }

//ow3:native pure BlzBitOr
func (Functions) bitOr(a, b int32) int32 { return a | b }

//ow3:native pure BlzBitXor
func (Functions) bitXor(a, b int32) int32 { return a ^ b }
