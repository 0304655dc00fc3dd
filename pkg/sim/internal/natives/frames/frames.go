// Package frames has the natives of the frames that a script builds, and of the players' raw input.
package frames

import (
	"github.com/ow3-project/ow3/pkg/assets/fdf"
	"github.com/ow3-project/ow3/pkg/assets/slk"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
)

// Frames is the natives.
type Frames struct {
	*stage.Stage
	state    struct{ Files []string }
	library  *fdf.Library
	settings []slk.Profile
}

// New binds the natives.
func New(s *stage.Stage) {
	n := &Frames{Stage: s}
	s.Bind(n.Natives())
}
