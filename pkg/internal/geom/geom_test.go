package geom

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestFunctionsAgreeWithTheStandardLibrary(t *testing.T) {
	cases := []struct {
		name      string
		got, want func(float64) float64
		lo, hi    float64
	}{
		{"Sin", Sin, math.Sin, -1000, 1000},
		{"Cos", Cos, math.Cos, -1000, 1000},
		{"Tan", Tan, math.Tan, -1.5, 1.5},
		{"Atan", Atan, math.Atan, -20, 20},
		{"Asin", Asin, math.Asin, -1, 1},
		{"Acos", Acos, math.Acos, -1, 1},
		{"Exp", Exp, math.Exp, -700, 700},
		{"Log", Log, math.Log, 0, 1e6},
		{"Atan2", func(x float64) float64 { return Atan2(x, -3) }, func(x float64) float64 { return math.Atan2(x, -3) }, -20, 20},
		{"Pow", func(x float64) float64 { return Pow(0.94, x) }, func(x float64) float64 { return math.Pow(0.94, x) }, -50, 50},
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for _, c := range cases {
		for range 5000 {
			x := c.lo + rng.Float64()*(c.hi-c.lo)
			if got, want := c.got(x), c.want(x); !(math.Abs(got-want) <= 1e-13*max(1, math.Abs(want))) {
				t.Fatalf("%s(%v) = %v, want %v", c.name, x, got, want)
			}
		}
	}
}

func TestPowIsExactOnWholePowers(t *testing.T) {
	for _, c := range [][3]float64{{2, 31, 1 << 31}, {10, 9, 1e9}, {-3, 3, -27}, {2, -2, 0.25}, {49, 0.5, 7}, {0, 2.5, 0}, {-1, 2001, -1}} {
		if got := Pow(c[0], c[1]); got != c[2] {
			t.Errorf("Pow(%v, %v) = %v, want %v", c[0], c[1], got, c[2])
		}
	}
}

func TestIntSaturates(t *testing.T) {
	for x, want := range map[float64]int32{1e20: math.MaxInt32, -1e20: math.MinInt32, -2.9: -2, math.NaN(): 0, 1 << 31: math.MaxInt32} {
		if got := Int(float32(x)); got != want {
			t.Errorf("Int(%v) = %d, want %d", x, got, want)
		}
	}
}

func TestTurningTakesTheShortWay(t *testing.T) {
	got := Degrees(10).TurnToward(Degrees(300), Degrees(30)).Degrees()
	if Abs(got-340) > 1e-3 {
		t.Errorf("turned to %v degrees, want 340", got)
	}
}
