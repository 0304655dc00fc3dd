package ground

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/artpath"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/library"
)

// Kind says how a material is drawn.
type Kind uint8

// The kinds, in the order of drawing.
const (
	Tile  Kind = iota // an atlas of ground
	Rock              // laid over the steep parts of generated cliffs
	Model             // the skin of an install's cliff models
	Water
)

// Material is one texture of the terrain.
type Material struct {
	Kind    Kind
	Texture render.TextureID
}

// Look is what a tileset is made of.
type Look struct {
	// Materials are drawn in order. The ground tiles come first, under their own
	// indices; then blight, the cliffs and, last, water.
	Materials []Material
	Water     WaterLook

	blight   int
	bordered bool // some cliff has a ground of its own
	cliffs   []cliffLook
}

// WaterLook is a tileset's water.
type WaterLook struct {
	// Colors run from the shore to the end of the shallows, and from there to the deep.
	Colors [4]mgl32.Vec4
	// Frames are played at Rate a second. With none, the material's texture is scrolled.
	Frames []render.TextureID
	Rate   float32
}

type cliffLook struct {
	rock, skin int // materials
	ground     int // the tile that borders it, or -1 for what the author painted
	modelDir   string
	models     map[cliffShape]render.ModelID
}

var blightNames = map[byte]string{
	'A': "Ashen", 'B': "Barrens", 'C': "Felwood", 'D': "Cave", 'F': "Lordf", 'G': "Dungeon", 'I': "Ice",
	'J': "DRuins", 'K': "Citadel", 'L': "Lords", 'N': "North", 'O': "Outland", 'Q': "VillageFall",
	'V': "Village", 'W': "Lordw", 'X': "Village", 'Y': "Village", 'Z': "Ruins",
}

// loadLook takes the files that the game's tables name, or else the free pack's.
func loadLook(t *w3x.Terrain, lib *library.Library) (l Look) {
	add := func(kind Kind, path, standIn string) int {
		l.Materials = append(l.Materials, Material{kind, lib.Texture(path, standIn)})
		return len(l.Materials) - 1
	}
	tiles := lib.Table(library.TerrainTable)
	for _, id := range t.GroundTiles {
		add(Tile, tiles.Row(id.String()).Path("dir", "file"), artpath.Ground(id.String()))
	}
	if len(t.GroundTiles) == 0 {
		add(Tile, "", artpath.Ground(string(rune(t.Tileset))+"drt"))
	}
	blight := ""
	if name, ok := blightNames[t.Tileset]; ok && tiles.Exists() {
		blight = "TerrainArt/Blight/" + name + "_Blight.blp"
	}
	l.blight = add(Tile, blight, artpath.Blight(t.Tileset))

	cliffTypes := t.CliffTiles
	if len(cliffTypes) == 0 {
		cliffTypes = []w3x.ID{w3x.FourCC("C" + string(rune(t.Tileset)) + "di")}
	}
	for _, id := range cliffTypes {
		row := lib.Table(library.CliffTable).Row(id.String())
		c := cliffLook{rock: add(Rock, "", artpath.Cliff(id.String())), ground: -1, models: map[cliffShape]render.ModelID{}}
		for i, tile := range t.GroundTiles {
			if tile.String() == row.Text("groundTile") {
				c.ground, l.bordered = i, true
			}
		}
		if dir := row.Text("cliffModelDir"); dir != "" && lib.Has(cliffPath(dir, "AABB", 0)) {
			c.modelDir, c.skin = dir, add(Model, row.Path("texDir", "texFile"), artpath.Cliff(id.String()))
		}
		l.cliffs = append(l.cliffs, c)
	}
	add(Water, "", artpath.Water(t.Tileset))
	l.Water = loadWater(t.Tileset, lib)
	return l
}

func loadWater(tileset byte, lib *library.Library) WaterLook {
	row := lib.Table(library.WaterTable).Row(string(rune(tileset)) + "Sha")
	frame := func(i int) string { return fmt.Sprintf("%s%02d.blp", row.Text("texFile"), i) }
	if !row.Exists() || !lib.HasTexture(frame(0)) {
		return ownWater(tileset)
	}
	w := WaterLook{Rate: row.Number("texRate")}
	for i, name := range []string{"Smin_", "Smax_", "Dmin_", "Dmax_"} {
		for k, channel := range "RGBA" {
			w.Colors[i][k] = row.Number(name+string(channel)) / 255
		}
	}
	for i := range min(int(row.Number("numTex")), 100) {
		w.Frames = append(w.Frames, lib.Texture(frame(i), artpath.Water(tileset)))
	}
	return w
}

func ownWater(tileset byte) WaterLook {
	shallow, deep := mgl32.Vec3{0.14, 0.50, 0.74}, mgl32.Vec3{0.05, 0.22, 0.48}
	switch tileset {
	case 'Z': // the tropics
		shallow, deep = mgl32.Vec3{0.14, 0.68, 0.76}, mgl32.Vec3{0.04, 0.36, 0.54}
	case 'A':
		shallow, deep = mgl32.Vec3{0.14, 0.50, 0.62}, mgl32.Vec3{0.06, 0.25, 0.40}
	case 'C': // tainted
		shallow, deep = mgl32.Vec3{0.36, 0.66, 0.26}, mgl32.Vec3{0.08, 0.30, 0.12}
	case 'D', 'G': // underground
		shallow, deep = mgl32.Vec3{0.24, 0.46, 0.48}, mgl32.Vec3{0.05, 0.16, 0.24}
	case 'I', 'N', 'W': // cold
		shallow, deep = mgl32.Vec3{0.24, 0.52, 0.76}, mgl32.Vec3{0.08, 0.22, 0.42}
	case 'O', 'K': // the abyss
		shallow, deep = mgl32.Vec3{0.10, 0.05, 0.14}, mgl32.Vec3{0.02, 0.01, 0.04}
	}
	middle := shallow.Add(deep).Mul(0.5)
	return WaterLook{Colors: [4]mgl32.Vec4{shallow.Vec4(0.38), middle.Vec4(0.72), middle.Vec4(0.72), deep.Vec4(0.92)}}
}
