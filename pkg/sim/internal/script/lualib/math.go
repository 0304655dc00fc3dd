package lualib

import (
	"math"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

var mathFunctions = []function{
	{name: "math.abs", run: call.abs},
	{name: "math.ceil", run: rounding(math.Ceil)},
	{name: "math.floor", run: rounding(math.Floor)},
	{name: "math.sqrt", run: unary(math.Sqrt)},
	{name: "math.sin", run: unary(geom.Sin)},
	{name: "math.cos", run: unary(geom.Cos)},
	{name: "math.tan", run: unary(geom.Tan)},
	{name: "math.asin", run: unary(geom.Asin)},
	{name: "math.acos", run: unary(geom.Acos)},
	{name: "math.exp", run: unary(geom.Exp)},
	{name: "math.deg", run: unary(func(x float64) float64 { return x * (180 / math.Pi) })},
	{name: "math.rad", run: unary(func(x float64) float64 { return x * (math.Pi / 180) })},
	{name: "math.atan", run: call.atan},
	{name: "math.log", run: call.log},
	{name: "math.fmod", run: call.fmod},
	{name: "math.modf", run: call.modf},
	{name: "math.max", run: func(c call) []vm.Value { return c.extreme(1) }},
	{name: "math.min", run: func(c call) []vm.Value { return c.extreme(-1) }},
	{name: "math.tointeger", run: call.toInteger},
	{name: "math.type", run: call.numberType},
	{name: "math.ult", run: func(c call) []vm.Value { return c.Return(vm.Bool(uint32(c.int(0)) < uint32(c.int(1)))) }},
}

func unary(f func(float64) float64) func(call) []vm.Value {
	return func(c call) []vm.Value { return c.Return(vm.Float(f(c.float(0)))) }
}

// whole returns an integer if f fits one.
func whole(f float64) vm.Value {
	if i, ok := vm.Float(f).ToInt(); ok {
		return vm.Int(i)
	}
	return vm.Float(f)
}

func rounding(f func(float64) float64) func(call) []vm.Value {
	return func(c call) []vm.Value { return c.Return(whole(f(c.float(0)))) }
}

func (c call) abs() []vm.Value {
	if v := c.arg(0); v.IsInt() {
		return c.Return(vm.Int(max(v.Int(), -v.Int())))
	}
	return c.Return(vm.Float(math.Abs(c.float(0))))
}

func (c call) atan() []vm.Value {
	x := 1.0
	if c.arg(1) != vm.Nil {
		x = c.float(1)
	}
	return c.Return(vm.Float(geom.Atan2(c.float(0), x)))
}

func (c call) log() []vm.Value {
	x := c.float(0)
	y := geom.Log(x)
	if c.arg(1) != vm.Nil {
		base := c.float(1)
		y /= geom.Log(base)
		// Scripts count digits and bits with this, so exact powers must be exact.
		if near := math.Floor(y + 0.5); geom.Pow(base, near) == x {
			y = near
		}
	}
	return c.Return(vm.Float(y))
}

func (c call) fmod() []vm.Value {
	a, b := c.arg(0), c.arg(1)
	if !a.IsInt() || !b.IsInt() {
		return c.Return(vm.Float(math.Mod(c.float(0), c.float(1))))
	} else if b.Int() == 0 {
		c.bad(1, "zero")
	}
	return c.Return(vm.Int(a.Int() % b.Int()))
}

func (c call) modf() []vm.Value {
	x := c.float(0)
	if math.IsInf(x, 0) {
		return c.Return(vm.Float(x), vm.Float(0))
	}
	return c.Return(whole(math.Trunc(x)), vm.Float(x-math.Trunc(x)))
}

// extreme returns the largest argument, after multiplying by sign.
func (c call) extreme(sign float64) []vm.Value {
	best := c.number(0)
	for i := 1; i < len(c.args); i++ {
		if n := c.number(i); sign*n.Number() > sign*best.Number() {
			best = n
		}
	}
	return c.Return(best)
}

func (c call) toInteger() []vm.Value {
	n, isNumber := c.ToNumber(c.value(0))
	if i, ok := n.ToInt(); ok && isNumber {
		return c.Return(vm.Int(i))
	}
	return c.Return(vm.Nil)
}

func (c call) numberType() []vm.Value {
	if v := c.value(0); v.IsInt() {
		return c.Return(c.String("integer"))
	} else if v.IsFloat() {
		return c.Return(c.String("float"))
	}
	return c.Return(vm.Nil)
}
