package geom

import "math"

// ln 2 in two parts; the first has few enough bits that its multiples are exact.
const (
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)

var (
	expTerms = []float64{1, 1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040, 1.0 / 40320,
		1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800, 1.0 / 479001600, 1.0 / 6227020800}
	artanhTerms = []float64{1, 1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21}
)

// Exp returns e to the power x.
func Exp(x float64) float64 {
	switch {
	case math.IsNaN(x):
		return x
	case x > 710:
		return math.Inf(1)
	case x < -746:
		return 0
	}
	twos := math.Floor(float64(x*math.Log2E) + 0.5)
	r := x - float64(twos*ln2High) - float64(twos*ln2Low)
	return math.Ldexp(series(r, expTerms), int(twos))
}

// Log returns the natural logarithm of x.
func Log(x float64) float64 {
	switch {
	case x == 0:
		return math.Inf(-1)
	case !(x > 0):
		return math.NaN()
	case math.IsInf(x, 1):
		return x
	}
	m, e := math.Frexp(x)
	if m < math.Sqrt2/2 {
		m, e = m+m, e-1
	}
	s, twos := (m-1)/(m+1), float64(e)
	return float64(twos*ln2High) + (float64((s+s)*series(float64(s*s), artanhTerms)) + float64(twos*ln2Low))
}

// Pow returns x to the power y. Whole powers and square roots are exact where
// the result can be represented.
func Pow(x, y float64) float64 {
	whole := y == math.Trunc(y)
	switch {
	case y == 0 || x == 1:
		return 1
	case y == 0.5 && x >= 0:
		return math.Sqrt(x)
	case whole && math.Abs(y) <= 1100:
		return wholePow(x, int(y))
	case x < 0 && whole:
		if math.Abs(math.Mod(y, 2)) == 1 {
			return -Pow(-x, y)
		}
		return Pow(-x, y)
	}
	return Exp(float64(y * Log(x)))
}

func wholePow(x float64, n int) float64 {
	if n < 0 {
		return 1 / wholePow(x, -n)
	}
	result := 1.0
	for ; n > 0; n >>= 1 {
		if n&1 != 0 {
			result = float64(result * x)
		}
		x = float64(x * x)
	}
	return result
}
