package mpq

import (
	"bytes"
	"errors"
	"slices"
	"sync"
)

// Symbols beyond the 256 bytes.
const (
	endOfStream = 256
	newByte     = 257 // eight plain bits follow
)

// huffmanTree is an adaptive Huffman code. Nodes are in order of falling
// weight, with the root first and siblings side by side.
type huffmanTree []huffmanNode

type huffmanNode struct {
	weight int32
	parent int16
	child  int16 // the lighter one, for bit 0; the other is just before it. Zero in a leaf
	symbol int16
}

var startingTrees = sync.OnceValue(func() (trees []huffmanTree) {
	for _, weights := range huffmanWeights {
		trees = append(trees, newHuffmanTree(weights))
	}
	return trees
})

// newHuffmanTree must break ties as the packer does: a node goes below those of
// equal weight, unless none is heavier.
func newHuffmanTree(weights map[int][]uint8) huffmanTree {
	var rising huffmanTree
	insert := func(n huffmanNode) {
		at := len(rising)
		if at > 0 && n.weight < rising[at-1].weight {
			at = slices.IndexFunc(rising, func(o huffmanNode) bool { return o.weight >= n.weight })
		}
		rising = slices.Insert(rising, at, n)
	}
	var weightOf [256]uint8
	for first, run := range weights {
		copy(weightOf[first:], run)
	}
	for symbol, weight := range weightOf {
		if weight != 0 {
			insert(huffmanNode{weight: int32(weight), symbol: int16(symbol)})
		}
	}
	rising = append(huffmanTree{{weight: 1, symbol: newByte}, {weight: 1, symbol: endOfStream}}, rising...)
	last := 2*len(rising) - 2
	for i := 0; i < last; i += 2 {
		insert(huffmanNode{weight: rising[i].weight + rising[i+1].weight, child: int16(last - i)})
	}
	slices.Reverse(rising)
	for i := range rising {
		rising.adopt(i)
	}
	return rising
}

// adopt points the children of node i at it.
func (t huffmanTree) adopt(i int) {
	if child := t[i].child; child != 0 {
		t[child].parent, t[child-1].parent = int16(i), int16(i)
	}
}

// promote adds one to the weight of a leaf and its ancestors, and returns where the leaf went.
func (t huffmanTree) promote(leaf int) (movedTo int) {
	for i := leaf; i != 0; i = int(t[i].parent) {
		t[i].weight++
		to := i
		for to > 1 && t[to-1].weight < t[i].weight {
			to--
		}
		t[i], t[to] = t[to], t[i]
		t[i].parent, t[to].parent = t[to].parent, t[i].parent
		t.adopt(i)
		t.adopt(to)
		if i = to; movedTo == 0 {
			movedTo = to
		}
	}
	t[0].weight++
	return movedTo
}

// unpackHuffman reads a byte that selects the starting weights, then the codes.
// Only the first set adapts to every byte; the others adapt to new bytes alone.
func unpackHuffman(out *bytes.Buffer, in []byte, limit int) error {
	if len(in) == 0 || int(in[0]) >= len(huffmanWeights) {
		return errors.New("bad Huffman header")
	}
	tree := slices.Clone(startingTrees()[in[0]])
	r := bitReader{in: in[1:]}
	for range limit {
		i := 0
		for tree[i].child != 0 {
			i = int(tree[i].child) - r.bits(1)
		}
		symbol := tree[i].symbol
		switch {
		case r.spent:
			return errors.New("the Huffman data ends early")
		case symbol == endOfStream:
			return nil
		case symbol == newByte:
			if len(tree) >= 2*(newByte+1)-1 {
				return errors.New("the Huffman data brings more than 256 bytes")
			}
			// The lightest leaf becomes the parent of itself and the new byte.
			symbol = int16(r.bits(8))
			last := len(tree) - 1
			tree = append(tree, tree[last], huffmanNode{symbol: symbol})
			tree[last].child = int16(last + 2)
			tree.adopt(last)
			tree.promote(tree.promote(last + 2))
		case in[0] == 0:
			tree.promote(i)
		}
		out.WriteByte(byte(symbol))
	}
	return nil
}
