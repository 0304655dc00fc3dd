package lualib

import "github.com/ow3-project/ow3/pkg/sim/internal/script/vm"

var coroutineFunctions = []function{
	{name: "coroutine.create", run: func(c call) []vm.Value { return c.Return(c.NewCoroutine(c.function(0))) }},
	{name: "coroutine.resume", run: func(c call) []vm.Value { return c.ResumeCoroutine(c.coroutine(), c.args[1:]) }, passes: 2},
	{name: "coroutine.wrap", run: call.resumeWrapped, passes: 2}, // the prelude wraps it
	{name: "coroutine.yield", run: func(c call) []vm.Value { c.Yield(); return c.args }, passes: 1},
	{name: "coroutine.status", run: func(c call) []vm.Value { return c.Return(c.String(c.CoroutineStatus(c.coroutine()))) }},
	{name: "coroutine.isyieldable", run: func(c call) []vm.Value { return c.Return(vm.Bool(c.Yieldable())) }},
	{name: "coroutine.running", run: func(c call) []vm.Value {
		co, main := c.RunningCoroutine()
		return c.Return(co, vm.Bool(main))
	}},
}

func (c call) coroutine() vm.Value {
	if !c.arg(0).IsThread() {
		c.bad(0, "coroutine expected")
	}
	return c.args[0]
}

func (c call) resumeWrapped() []vm.Value {
	results := c.ResumeCoroutine(c.coroutine(), c.args[1:])
	if results[0] == vm.False {
		c.Raise(results[1])
	}
	return results[1:]
}
