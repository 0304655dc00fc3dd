//go:build !cgo

package app

import (
	"errors"
	"log/slog"

	"github.com/ow3-project/ow3/pkg/render"
)

func newGL(*slog.Logger) (render.Renderer, error) {
	return nil, errors.New("OpenGL needs a build with cgo")
}
