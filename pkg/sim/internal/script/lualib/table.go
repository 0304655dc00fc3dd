package lualib

import (
	"math"
	"slices"

	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

var tableFunctions = []function{
	{name: "table.concat", run: call.concat},
	{name: "table.insert", run: call.insert},
	{name: "table.move", run: call.move},
	{name: "table.pack", run: call.packTable, passes: 1},
	{name: "table.remove", run: call.remove},
	{name: "table.sort", run: call.sort},
	{name: "table.unpack", run: call.unpackTable},
}

// list returns the table that is the first argument, and its length.
func (c call) list() (vm.Value, int) {
	t := c.table(0)
	c.Settle(t)
	n, ok := c.Length(t).ToInt()
	if !ok {
		c.Errorf("object length is not an integer")
	}
	return t, int(n)
}

func (c call) item(t vm.Value, i int) vm.Value {
	c.Charge(1)
	return c.Index(t, integer(i))
}

func (c call) concat() []vm.Value {
	t, n := c.list()
	separator, first, last := c.textOr(1, ""), c.intOr(2, 1), c.intOr(3, n)
	var b []byte
	for i := first; i <= last; i++ {
		if i > first {
			b = append(b, separator...)
		}
		v := c.item(t, i)
		if !v.IsString() && !v.IsNumber() {
			c.Errorf("invalid value (%s) at index %d in table for 'concat'", v.TypeName(), i)
		}
		b = append(b, c.Format(v)...)
		c.Reserve(int64(len(b)))
	}
	c.Copying(len(b))
	return c.Return(c.Bytes(b))
}

func (c call) insert() []vm.Value {
	t, n := c.list()
	at := n + 1
	if len(c.args) == 3 {
		if at = c.int(1); at < 1 || at > n+1 {
			c.bad(1, "position out of bounds")
		}
	} else if len(c.args) != 2 {
		c.Errorf("wrong number of arguments to 'insert'")
	}
	c.copyItems(t, at, n, t, at+1)
	c.SetIndex(t, integer(at), c.args[len(c.args)-1])
	return nil
}

func (c call) remove() []vm.Value {
	t, n := c.list()
	at := c.intOr(1, n)
	if at != n && (at < 1 || at > n+1) {
		c.bad(0, "position out of bounds")
	}
	removed := c.item(t, at)
	c.copyItems(t, at+1, n, t, at)
	c.SetIndex(t, integer(max(at, n)), vm.Nil)
	return c.Return(removed)
}

// copyItems copies from[first..last] to the items from to[at], which may overlap.
func (c call) copyItems(from vm.Value, first, last int, to vm.Value, at int) {
	for i := range last - first + 1 {
		if from == to && at > first && at <= last {
			i = last - first - i
		}
		c.SetIndex(to, integer(at+i), c.item(from, first+i))
		c.Reserve(8 * int64(i))
	}
}

func (c call) move() []vm.Value {
	from, first, last, at := c.table(0), c.int(1), c.int(2), c.int(3)
	to := from
	if c.arg(4) != vm.Nil {
		to = c.table(4)
	}
	if at+last-first > math.MaxInt32 {
		c.bad(3, "destination wrap around")
	}
	c.Settle(from)
	c.copyItems(from, first, last, to, at)
	return c.Return(to)
}

func (c call) packTable() []vm.Value {
	t := c.NewList(c.args)
	c.RawSet(t, c.String("n"), integer(len(c.args)))
	return c.Return(t)
}

func (c call) unpackTable() []vm.Value {
	t, n := c.list()
	first, last := c.intOr(1, 1), c.intOr(2, n)
	if last-first >= maxResults {
		c.Errorf("too many results to unpack")
	}
	return c.items(t, first, last)
}

func (c call) items(t vm.Value, first, last int) []vm.Value {
	items := make([]vm.Value, max(last-first+1, 0))
	defer c.Hold(items)() // __index may make values that nothing else holds
	for i := range items {
		items[i] = c.item(t, first+i)
	}
	return items
}

// sort is stable, so that the order of ties is the same in every release.
func (c call) sort() []vm.Value {
	t, n := c.list()
	less := c.Less
	if c.arg(1) != vm.Nil {
		compare := c.function(1)
		less = func(a, b vm.Value) bool { return c.Invoke(compare, a, b).Truthy() }
	}
	c.Reserve(8 * int64(n))
	items := c.items(t, 1, n)
	defer c.Hold(items)()
	slices.SortStableFunc(items, func(a, b vm.Value) int {
		if c.Charge(1); less(a, b) {
			return -1
		}
		return 0 // the sort only asks "is it less?"
	})
	for i, v := range items {
		c.SetIndex(t, integer(i+1), v)
	}
	return nil
}
