package geom

import "math"

// series evaluates c[0] + c[1]x + c[2]x² + ….
func series(x float64, c []float64) float64 {
	sum := c[len(c)-1]
	for i := len(c) - 2; i >= 0; i-- {
		sum = float64(sum*x) + c[i]
	}
	return sum
}

// Taylor coefficients in x², enough for double precision on the reduced ranges.
var (
	sinTerms  = []float64{1, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880, -1.0 / 39916800, 1.0 / 6227020800, -1.0 / 1307674368000}
	cosTerms  = []float64{1, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800, 1.0 / 479001600, -1.0 / 87178291200, 1.0 / 20922789888000}
	atanTerms = []float64{1, -1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11, 1.0 / 13}
)

// π/2 in two parts; the first has few enough bits that its multiples are exact.
const (
	halfPiHigh = 0x1.921fb54p0
	halfPiLow  = math.Pi/2 - halfPiHigh
)

// SinCos returns the sine and cosine of x radians.
func SinCos(x float64) (sin, cos float64) {
	if !(math.Abs(x) < 1<<24) {
		if x = math.Mod(x, 2*math.Pi); math.IsNaN(x) {
			return x, x
		}
	}
	quarters := math.Floor(float64(x*(2/math.Pi)) + 0.5)
	r := x - float64(quarters*halfPiHigh) - float64(quarters*halfPiLow)
	sin, cos = float64(r*series(float64(r*r), sinTerms)), series(float64(r*r), cosTerms)
	switch int32(quarters) & 3 {
	case 1:
		return cos, -sin
	case 2:
		return -sin, -cos
	case 3:
		return -cos, sin
	}
	return sin, cos
}

// Sin returns the sine of x radians.
func Sin(x float64) float64 { sin, _ := SinCos(x); return sin }

// Cos returns the cosine of x radians.
func Cos(x float64) float64 { _, cos := SinCos(x); return cos }

// Tan returns the tangent of x radians.
func Tan(x float64) float64 { sin, cos := SinCos(x); return sin / cos }

// atanEighths[k] is the arctangent of k/8.
var atanEighths = [9]float64{
	0, 0.12435499454676144, 0.24497866312686414, 0.35877067027057225, 0.4636476090008061,
	0.5585993153435624, 0.6435011087932844, 0.7188299996216245, math.Pi / 4,
}

// atanUnit returns the arctangent of x in [0, 1].
func atanUnit(x float64) float64 {
	k := int(float64(x*8) + 0.5)
	near := float64(float64(k) * 0.125)
	r := (x - near) / (1 + float64(x*near))
	return atanEighths[k] + float64(r*series(float64(r*r), atanTerms))
}

// Atan2 returns the direction of (x, y) in [-π, π]; that of the origin is 0.
func Atan2(y, x float64) float64 {
	ax, ay := math.Abs(x), math.Abs(y)
	var a float64
	switch {
	case ay < ax:
		a = atanUnit(ay / ax)
	case ay > ax:
		a = math.Pi/2 - atanUnit(ax/ay)
	case ay != ax:
		return math.NaN()
	case ax != 0:
		a = math.Pi / 4
	}
	if x < 0 {
		a = math.Pi - a
	}
	if y < 0 {
		return -a
	}
	return a
}

// Atan returns the arctangent of x.
func Atan(x float64) float64 { return Atan2(x, 1) }

// Asin returns the arcsine of x, or NaN outside [-1, 1].
func Asin(x float64) float64 { return Atan2(x, math.Sqrt(float64((1-x)*(1+x)))) }

// Acos returns the arccosine of x, or NaN outside [-1, 1].
func Acos(x float64) float64 { return Atan2(math.Sqrt(float64((1-x)*(1+x))), x) }
