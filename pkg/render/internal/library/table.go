package library

import (
	"errors"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/ow3-project/ow3/pkg/assets/slk"
)

// The game's tables of art. An install has them all, and a map may bring its own.
const (
	TerrainTable   = "terrainart/terrain.slk"
	CliffTable     = "terrainart/clifftypes.slk"
	WaterTable     = "terrainart/water.slk"
	LightningTable = "splats/lightningdata.slk"
	SplatTable     = "splats/splatdata.slk"
	UberSplatTable = "splats/ubersplatdata.slk"
	SpawnTable     = "splats/spawndata.slk"
)

// Table is a spreadsheet that may be absent, in which case it has no rows.
type Table struct{ sheet *slk.Table }

// Row is a row of a table. One that does not exist has only empty cells.
type Row struct {
	sheet *slk.Table
	name  string
}

// Table reads a table, once in a level.
func (l *Library) Table(name string) Table {
	t, ok := l.tables[name]
	if !ok {
		file, err := fs.ReadFile(l.files, name)
		if err == nil {
			t.sheet, err = slk.ReadTable(file)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			l.log.Warn("ignoring a table", "file", name, "cause", cause(err))
		}
		l.tables[name] = t
	}
	return t
}

// Exists reports whether the search path has the table.
func (t Table) Exists() bool { return t.sheet != nil }

// Row finds a row by its first cell.
func (t Table) Row(name string) Row {
	if t.sheet == nil || !t.sheet.Has(name) {
		return Row{}
	}
	return Row{t.sheet, name}
}

// Exists reports whether the table has the row.
func (r Row) Exists() bool { return r.sheet != nil }

// Text returns a cell. The tables write an empty one as "_" or "-".
func (r Row) Text(column string) string {
	if r.sheet == nil {
		return ""
	}
	if text, _ := r.sheet.Get(r.name, column); text != "_" && text != "-" {
		return text
	}
	return ""
}

// Number returns a cell's value, or zero if it is not a number.
func (r Row) Number(column string) float32 {
	f, _ := strconv.ParseFloat(r.Text(column), 32)
	return float32(f)
}

// Path joins a texture's folder and file, or is empty if the row names no file.
func (r Row) Path(folderColumn, fileColumn string) string {
	file := r.Text(fileColumn)
	if file == "" {
		return ""
	}
	if path.Ext(file) == "" {
		file += ".blp"
	}
	return r.Text(folderColumn) + "/" + file
}

// Has reports whether the search path has a file.
func (l *Library) Has(name string) bool {
	_, err := fs.Stat(l.files, clean(name))
	return err == nil
}

// HasTexture is Has for a .blp path, in any of the formats.
func (l *Library) HasTexture(name string) bool {
	stem := strings.TrimSuffix(name, ".blp")
	return l.Has(name) || l.Has(stem+".dds") || l.Has(stem+".tga")
}
