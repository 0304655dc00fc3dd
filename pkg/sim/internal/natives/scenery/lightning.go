package scenery

import (
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// Bolts is the natives of lightning.
type Bolts struct {
	*stage.Stage
	bolts stage.Pool[bolt]
	sheet *stage.Sheet
}

type bolt struct {
	Bolt   netproto.Lightning
	Fogged bool // only those who see one of its ends are shown it
}

type boltProp = stage.Prop[bolt]

func bindBolts(s *stage.Stage) {
	n := &Bolts{Stage: s}
	s.World.Keep("script lightning", &n.bolts, nil)
	n.sheet = s.NewLiveSheet(func() {
		for v, b := range n.bolts.Versions() {
			if b.Fogged {
				v.Who &= n.Seeing(geom.Vec2(b.Bolt.From)) | n.Seeing(geom.Vec2(b.Bolt.To))
			}
			stage.Put(n.sheet, v.ID, v.Who, b.Bolt)
		}
	})
	s.Bind(n.Natives())
}

//ow3:handle lightning
func (n *Bolts) asBolt(h vm.Handle) (*boltProp, bool) { return n.bolts.Get(h) }

func (n *Bolts) ground(x, y float32) float32 { return n.World.Terrain.SurfaceHeight(host.XY(x, y)) }

//ow3:native local
func (n *Bolts) AddLightning(code string, fogged bool, x1, y1, x2, y2 float32) vm.Handle {
	return n.AddLightningEx(code, fogged, x1, y1, n.ground(x1, y1), x2, y2, n.ground(x2, y2))
}

//ow3:native local
func (n *Bolts) AddLightningEx(code string, fogged bool, x1, y1, z1, x2, y2, z2 float32) vm.Handle {
	b := bolt{Bolt: netproto.Lightning{Type: netproto.TypeOf(code), Color: stage.White}}
	if b.Bolt.Type == 0 {
		return 0
	}
	b.move(fogged, x1, y1, z1, x2, y2, z2)
	return n.bolts.Add(n.sheet, b)
}

func (b *bolt) move(fogged bool, x1, y1, z1, x2, y2, z2 float32) {
	b.Fogged, b.Bolt.FromZ, b.Bolt.ToZ = fogged, host.Finite(z1), host.Finite(z2)
	b.Bolt.From, b.Bolt.To = netproto.Point(host.XY(x1, y1)), netproto.Point(host.XY(x2, y2))
}

//ow3:native local
func (n *Bolts) DestroyLightning(b *boltProp) bool {
	n.bolts.Remove(n.sheet, b, n.Audience())
	return true
}

//ow3:native local
func (n *Bolts) MoveLightning(b *boltProp, fogged bool, x1, y1, x2, y2 float32) bool {
	return n.MoveLightningEx(b, fogged, x1, y1, n.ground(x1, y1), x2, y2, n.ground(x2, y2))
}

//ow3:native local
func (n *Bolts) MoveLightningEx(b *boltProp, fogged bool, x1, y1, z1, x2, y2, z2 float32) bool {
	stage.Edit(n.sheet, &b.Look, func(b *bolt) { b.move(fogged, x1, y1, z1, x2, y2, z2) })
	return true
}

//ow3:native local
func (n *Bolts) SetLightningColor(prop *boltProp, r, g, b, a float32) bool {
	color := stage.Shade(r, g, b, a)
	stage.Edit(n.sheet, &prop.Look, func(b *bolt) { b.Bolt.Color = color })
	return true
}

//ow3:native read
func (n *Bolts) GetLightningColorR(b *boltProp) vm.PerViewer[float32] {
	return stage.Read(n.Stage, &b.Look, func(b bolt) float32 { return float32(b.Bolt.Color.R) / 255 })
}

//ow3:native read
func (n *Bolts) GetLightningColorG(b *boltProp) vm.PerViewer[float32] {
	return stage.Read(n.Stage, &b.Look, func(b bolt) float32 { return float32(b.Bolt.Color.G) / 255 })
}

//ow3:native read
func (n *Bolts) GetLightningColorB(b *boltProp) vm.PerViewer[float32] {
	return stage.Read(n.Stage, &b.Look, func(b bolt) float32 { return float32(b.Bolt.Color.B) / 255 })
}

//ow3:native read
func (n *Bolts) GetLightningColorA(b *boltProp) vm.PerViewer[float32] {
	return stage.Read(n.Stage, &b.Look, func(b bolt) float32 { return float32(b.Bolt.Color.A) / 255 })
}
