//go:build cgo

package app

import "github.com/ow3-project/ow3/pkg/render/gl"

var newGL = gl.New
