package defs

import (
	"io/fs"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
)

// usesCustomData reports whether a map plays with the balance of custom maps.
// The search path picks an install's tables to match.
func usesCustomData(info *w3x.Info) bool {
	return info.DataSet == w3x.CustomData || info.DataSet == w3x.DefaultData && info.Flags&w3x.Melee == 0
}

// isOverride reports whether a file comes from the map or an override folder.
func isOverride(files fs.FS, name string) bool {
	path, ok := files.(*assets.FS)
	return ok && path.Only(assets.FromMap|assets.FromRes).Find(name) != 0
}
