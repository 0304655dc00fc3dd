package w3x

import (
	"errors"
	"io"
	"slices"

	"github.com/ow3-project/ow3/pkg/assets/mpq"
)

// Write writes m as a map archive, together with imports. The info file and the
// terrain keep their Version; the other files are those of patch 1.32 if
// Info.Version is 31 or more. It refuses a map with Objects or Sounds.
func Write(w io.Writer, m *Map, imports ...mpq.File) error {
	if len(m.Sounds) > 0 || slices.ContainsFunc(m.Objects[:], func(o []Object) bool { return len(o) > 0 }) {
		return errors.New("object data and sounds cannot be written")
	}
	e := extras{tables: true, skins: m.Info.Version >= 31}
	var files []mpq.File
	add := func(name string, layout func(*codec)) {
		files = append(files, mpq.File{Name: name, Data: encode(layout)})
	}
	add(infoFile, func(c *codec) { c.info(&m.Info) })
	add(terrainFile, func(c *codec) { c.terrain(m.Terrain) })
	if m.Pathing != nil {
		add(pathingFile, func(c *codec) { c.pathing(m.Pathing) })
	}
	add(doodadsFile, func(c *codec) { c.doodads(&doodadFile{m.Doodads, m.TerrainDoodads}, e) })
	add(unitsFile, func(c *codec) { c.units(&m.Units, e) })
	add(regionsFile, func(c *codec) { c.regions(&m.Regions) })
	add(camerasFile, func(c *codec) { cameraLayout(e.skins)(c, &m.Cameras) })
	files = append(files, mpq.File{Name: stringsFile, Data: writeStrings(m.Strings)})
	if m.Script.Source != nil {
		files = append(files, mpq.File{Name: scriptFiles[m.Script.Language][0], Data: m.Script.Source})
	}
	if _, err := w.Write(preamble(m)); err != nil {
		return err
	}
	return mpq.Write(w, append(files, imports...))
}

// preamble is the 512 bytes before the archive, which old patches show in their map list.
func preamble(m *Map) []byte {
	name, players := m.Strings.Resolve(m.Info.Name), len(m.Info.Players)
	block := make([]byte, 512)
	copy(block, encode(func(c *codec) {
		c.magic("HM3W")
		c.pad(4)
		c.texts(&name)
		word(c, &m.Info.Flags)
		c.ints(&players)
	}))
	return block
}
