package save

import (
	"reflect"
	"testing"
)

func TestACloneSharesNothing(t *testing.T) {
	type node struct {
		N     int
		Next  *node
		Rows  [2][]node
		Named map[string][]int
		Any   any
	}
	build := func() *node {
		return &node{Next: &node{}, Rows: [2][]node{1: {{Next: &node{}}}}, Named: map[string][]int{"a": {0}}, Any: []int{0}}
	}
	n := build()
	copied := clone(n)
	n.N, n.Next.N, n.Rows[1][0].N, n.Rows[1][0].Next.N, n.Named["a"][0], n.Named["b"], n.Any.([]int)[0] = 1, 1, 1, 1, 1, nil, 1
	if !reflect.DeepEqual(copied, build()) {
		t.Errorf("got %+v", copied)
	}
}
