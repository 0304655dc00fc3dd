// Package gl is the renderer for OpenGL 3.3 core. It needs cgo.
package gl
