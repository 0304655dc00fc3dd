package scenery

import (
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
)

// Images is the natives of images and ubersplats. Neither shows until the script has it rendered.
type Images struct {
	*stage.Stage
	state struct {
		Images stage.Pool[image]
		Splats stage.Pool[splat]
	}
	images, splats *stage.Sheet
}

type image struct {
	Image            netproto.Image
	Size, Origin     geom.Vec2
	Rendered, Hidden bool
}

type splat struct {
	Splat            netproto.Splat
	Rendered, Hidden bool
}

type (
	imageProp = stage.Prop[image]
	splatProp = stage.Prop[splat]
)

func bindImages(s *stage.Stage) {
	n := &Images{Stage: s}
	s.World.Keep("script images", &n.state, nil)
	n.images = s.NewSheet(func() {
		for v, i := range n.state.Images.Versions() {
			if i.Rendered && !i.Hidden {
				stage.Put(n.images, v.ID, v.Who, i.Image)
			}
		}
	})
	n.splats = s.NewSheet(func() {
		for v, mark := range n.state.Splats.Versions() {
			if mark.Rendered && !mark.Hidden {
				stage.Put(n.splats, v.ID, v.Who, mark.Splat)
			}
		}
	})
	s.Bind(n.Natives())
}

//ow3:handle image
func (n *Images) asImage(h vm.Handle) (*imageProp, bool) { return n.state.Images.Get(h) }

//ow3:handle ubersplat
func (n *Images) asSplat(h vm.Handle) (*splatProp, bool) { return n.state.Splats.Get(h) }

func (i *image) place(x, y float32) {
	corner := host.XY(x, y).Sub(i.Origin)
	i.Image.Area = stage.Area(geom.Rect{Min: corner, Max: corner.Add(i.Size)})
}

//ow3:native local
func (n *Images) CreateImage(file string, width, height, _, x, y, _, originX, originY, _ float32, layer int32) vm.Handle {
	i := image{Size: host.XY(width, height), Origin: host.XY(originX, originY)}
	i.Image = netproto.Image{Texture: n.Label(file), Color: stage.White, Layer: stage.Byte(layer)}
	i.place(x, y)
	return n.state.Images.Add(n.images, i)
}

//ow3:native local
func (n *Images) DestroyImage(i *imageProp) { n.state.Images.Remove(n.images, i, n.Audience()) }

//ow3:native local
func (n *Images) ShowImage(i *imageProp, show bool) {
	stage.Edit(n.images, &i.Look, func(i *image) { i.Hidden = !show })
}

//ow3:native local SetImageRender SetImageRenderAlways
func (n *Images) renderImage(i *imageProp, on bool) {
	stage.Edit(n.images, &i.Look, func(i *image) { i.Rendered = on })
}

//ow3:native local
func (n *Images) SetImageConstantHeight(i *imageProp, on bool, z float32) {
	stage.Edit(n.images, &i.Look, func(i *image) { i.Image.Level, i.Image.Z = on, host.Finite(z) })
}

//ow3:native local
func (n *Images) SetImagePosition(i *imageProp, x, y, _ float32) {
	stage.Edit(n.images, &i.Look, func(i *image) { i.place(x, y) })
}

//ow3:native local
func (n *Images) SetImageColor(i *imageProp, r, g, b, a int32) {
	stage.Edit(n.images, &i.Look, func(i *image) { i.Image.Color = stage.RGBA(r, g, b, a) })
}

//ow3:native local
func (n *Images) SetImageAboveWater(i *imageProp, on, _ bool) {
	stage.Edit(n.images, &i.Look, func(i *image) { i.Image.AboveWater = on })
}

//ow3:native local
func (n *Images) SetImageType(i *imageProp, layer int32) {
	stage.Edit(n.images, &i.Look, func(i *image) { i.Image.Layer = stage.Byte(layer) })
}

//ow3:native local
func (n *Images) CreateUbersplat(x, y float32, name string, r, g, b, a int32, stays, noBirth bool) vm.Handle {
	return n.state.Splats.Add(n.splats, splat{Splat: netproto.Splat{
		Name: n.Label(name), At: netproto.Point(host.XY(x, y)), Color: stage.RGBA(r, g, b, a), Start: n.World.Tick,
		NoBirth: noBirth, Stays: stays,
	}})
}

//ow3:native local
func (n *Images) DestroyUbersplat(s *splatProp) { n.state.Splats.Remove(n.splats, s, n.Audience()) }

//ow3:native local
func (n *Images) ResetUbersplat(s *splatProp) {
	stage.Edit(n.splats, &s.Look, func(s *splat) { s.Splat.Start, s.Splat.Ending = n.World.Tick, false })
}

//ow3:native local
func (n *Images) FinishUbersplat(s *splatProp) {
	stage.Edit(n.splats, &s.Look, func(s *splat) { s.Splat.Start, s.Splat.Ending = n.World.Tick, true })
}

//ow3:native local
func (n *Images) ShowUbersplat(s *splatProp, show bool) {
	stage.Edit(n.splats, &s.Look, func(s *splat) { s.Hidden = !show })
}

//ow3:native local SetUbersplatRender SetUbersplatRenderAlways
func (n *Images) renderSplat(s *splatProp, on bool) {
	stage.Edit(n.splats, &s.Look, func(s *splat) { s.Rendered = on })
}
