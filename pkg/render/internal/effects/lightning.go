package effects

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"

	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/render"
	"github.com/ow3-project/ow3/pkg/render/internal/library"
	"github.com/ow3-project/ow3/pkg/render/internal/pose"
	"github.com/ow3-project/ow3/pkg/render/internal/sprite"
)

type boltLook struct {
	color          mgl32.Vec3
	width, segment float32 // in world units
	jag            float32 // how far a joint strays
	texture        render.TextureID
	own            bool // our plain beam, which gets a white core
}

var ownBolts = map[string]boltLook{
	"CLPB": {color: mgl32.Vec3{0.45, 0.65, 1}, width: 50, jag: 26},
	"CLSB": {color: mgl32.Vec3{0.45, 0.65, 1}, width: 32, jag: 22},
	"FORK": {color: mgl32.Vec3{0.40, 0.75, 1}, width: 40, jag: 28},
	"CHIM": {color: mgl32.Vec3{0.70, 0.55, 1}, width: 40, jag: 24},
	"AFOD": {color: mgl32.Vec3{1, 0.20, 0.10}, width: 56, jag: 22},
	"MBUR": {color: mgl32.Vec3{0.20, 0.45, 1}, width: 44, jag: 12},
	"MFPB": {color: mgl32.Vec3{0.30, 0.55, 1}, width: 40, jag: 16},
	"HWPB": {color: mgl32.Vec3{1, 0.90, 0.35}, width: 48, jag: 6},
	"HWSB": {color: mgl32.Vec3{1, 0.90, 0.35}, width: 32, jag: 6},
	"DRAB": {color: mgl32.Vec3{0.30, 0.90, 0.80}, width: 44, jag: 5},
	"DRAL": {color: mgl32.Vec3{0.30, 1, 0.25}, width: 44, jag: 5},
	"DRAM": {color: mgl32.Vec3{0.25, 0.45, 1}, width: 44, jag: 5},
	"LEAS": {color: mgl32.Vec3{1, 0.70, 0.25}, width: 30, jag: 3},
	"SPLK": {color: mgl32.Vec3{1, 0.60, 0.20}, width: 36, jag: 5},
}

func (s *System) lookUpBolt(id w3x.ID) *boltLook {
	if look := s.bolts[id]; look != nil {
		return look
	}
	look, ok := ownBolts[id.String()]
	if !ok {
		look = ownBolts["CLSB"]
	}
	look.segment, look.texture, look.own = 48, s.library.Texture(library.Beam, ""), true
	row := s.library.Table(library.LightningTable).Row(id.String())
	if path := row.Path("Dir", "file"); path != "" {
		look.segment, look.width = max(row.Number("AvgSegLen"), 16), row.Number("Width")
		look.jag = min(row.Number("NoiseScale")*400, 40)
		if s.library.HasTexture(path) {
			look.color = mgl32.Vec3{row.Number("R"), row.Number("G"), row.Number("B")}.Mul(1.0 / 255)
			look.texture, look.own = s.library.Texture(path, library.Beam), false
		}
	}
	s.bolts[id] = &look
	return &look
}

// Bolt adds a lightning effect, whose shape changes twenty times a second.
func (s *System) Bolt(m *sprite.Mesh, v *View, b *render.Bolt) {
	look := s.lookUpBolt(b.Type)
	along := b.To.Sub(b.From)
	length := along.Len()
	if !(length > 0) {
		return
	}
	rgb, alpha := look.color, float32(1)
	if b.Color != (color.NRGBA{}) {
		rgb, alpha = sprite.Times(rgb, sprite.RGB(b.Color)), float32(b.Color.A)/255
	}
	side := pose.Unit(along.Cross(v.Eye.Sub(b.From)))
	joints := int(min(length/look.segment, 200)) + 2
	seed := uint32(int64(s.now*20))*977 + uint32(int32(length/64))
	scroll := float32(int64(s.now*1000)%1000) / 1000
	m.Use(sprite.Style{Texture: look.texture, Blend: render.BlendAdd, WrapU: true})
	strand := func(width float32, tint color.NRGBA) {
		for i := range joints {
			f := float32(i) / float32(joints-1)
			at := b.From.Add(along.Mul(f)).Add(side.Mul(look.jag * (2*hash(seed, uint32(i)) - 1) * min(8*f*(1-f), 1)))
			u := f*length/(4*max(look.width, 1)) - 2*scroll
			m.Vertices = append(m.Vertices,
				sprite.Vertex{Position: at.Add(side.Mul(width / 2)), U: u, Color: tint},
				sprite.Vertex{Position: at.Sub(side.Mul(width / 2)), U: u, V: 1, Color: tint})
		}
		m.Grid(2, joints)
	}
	strand(look.width, sprite.Color(rgb, alpha))
	if look.own {
		strand(look.width/3, sprite.Color(mgl32.Vec3{0.8, 0.8, 0.8}, alpha))
	}
}

// hash returns a number from 0 to 1 that depends only on its arguments.
func hash(a, b uint32) float32 {
	h := a*0x9e3779b1 ^ (b+1)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	h = (h ^ h>>12) * 0x297a2d39
	return float32((h^h>>15)>>8) / (1 << 24)
}

// square adds a quad about a centre.
func square(m *sprite.Mesh, at, right, up mgl32.Vec3, uv render.Rect, tint color.NRGBA) {
	top, bottom := at.Add(up), at.Sub(up)
	m.Quad(top.Sub(right), top.Add(right), bottom.Sub(right), bottom.Add(right), uv, tint)
}
