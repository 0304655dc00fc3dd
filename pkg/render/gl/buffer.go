//go:build cgo

package gl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/ow3-project/ow3/pkg/render/internal/arena"
)

func sizeOf[T any]() int { var zero T; return int(unsafe.Sizeof(zero)) }

func pointer[T any](data []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(data)) }

func generate(gen func(n int32, names *uint32)) (name uint32) {
	gen(1, &name)
	return name
}

func remove(del func(n int32, names *uint32), names ...uint32) {
	del(int32(len(names)), &names[0])
}

// stream replaces a buffer's content. The driver finds it new storage rather
// than wait for draws that read the old.
func stream[T any](target, buffer uint32, data []T) {
	gl.BindBuffer(target, buffer)
	gl.BufferData(target, len(data)*sizeOf[T](), pointer(data), gl.STREAM_DRAW)
}

// reserved is left unused at the start of every shared buffer. The bindings
// pass some offsets as pointers, and Go rejects pointers below 4096.
const reserved = 4096

func offset(bytes int) unsafe.Pointer { return unsafe.Add(nil, bytes) }

// shared is one large buffer that many meshes live in. Drivers round each
// buffer up to pages, which wastes far more than small meshes hold.
type shared[T any] struct {
	handle   uint32
	capacity int // in elements
	space    arena.Arena
}

// add stores data, and returns the index of its first element. The handle may change.
func (b *shared[T]) add(data []T) int {
	if b.capacity == 0 {
		b.space.Take(reserved/sizeOf[T]() + 1)
	}
	first := b.space.Take(len(data))
	if end := b.space.End(); end > b.capacity {
		old, capacity := b.handle, max(end+end/2, 256<<10/sizeOf[T]())
		b.handle = generate(gl.GenBuffers)
		gl.BindBuffer(gl.COPY_WRITE_BUFFER, b.handle)
		gl.BufferData(gl.COPY_WRITE_BUFFER, capacity*sizeOf[T](), nil, gl.STATIC_DRAW)
		if old != 0 {
			gl.BindBuffer(gl.COPY_READ_BUFFER, old)
			gl.CopyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, 0, 0, b.capacity*sizeOf[T]())
			remove(gl.DeleteBuffers, old)
		}
		b.capacity = capacity
	}
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, b.handle)
	gl.BufferSubData(gl.COPY_WRITE_BUFFER, first*sizeOf[T](), len(data)*sizeOf[T](), pointer(data))
	return first
}

func (b *shared[T]) free() {
	remove(gl.DeleteBuffers, b.handle)
	*b = shared[T]{}
}

// attribute describes one field of a vertex. Integer kinds are scaled to 0..1 or -1..1.
func attribute[T any](index uint32, size int32, kind uint32, at uintptr) {
	gl.EnableVertexAttribArray(index)
	gl.VertexAttribPointerWithOffset(index, size, kind, kind != gl.FLOAT, int32(sizeOf[T]()), at)
}
