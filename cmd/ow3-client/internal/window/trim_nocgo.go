//go:build !cgo

package window

// TrimHeap has nothing to do without cgo.
func TrimHeap() {}
