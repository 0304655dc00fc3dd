package scenery

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/host"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/stage"
	"github.com/ow3-project/ow3/pkg/sim/internal/script/vm"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Tags is the natives of text tags.
type Tags struct {
	*stage.Stage
	tags  stage.Pool[tag]
	sheet *stage.Sheet
}

type tag struct {
	Tag    netproto.TextTag
	Hidden bool
}

type tagProp = stage.Prop[tag]

func bindTags(s *stage.Stage) {
	n := &Tags{Stage: s}
	s.World.Keep("script text tags", &n.tags, nil)
	n.sheet = s.NewSheet(func() {
		for v, t := range n.tags.Versions() {
			if !t.Hidden && t.Tag.Text != "" {
				stage.Put(n.sheet, v.ID, v.Who, t.Tag)
			}
		}
	})
	s.OnTick(n.expire)
	s.Bind(n.Natives())
}

func (n *Tags) expire() {
	if n.World.Tick%(world.TickRate/4) != 0 {
		return
	}
	for v, t := range n.tags.Versions() {
		if !t.Tag.Permanent && t.Tag.Age(float64(n.World.Tick.Seconds())) >= t.Tag.Lifespan {
			n.tags.Remove(n.sheet, v.Prop, v.Who)
		}
	}
}

//ow3:handle texttag
func (n *Tags) asTag(h vm.Handle) (*tagProp, bool) { return n.tags.Get(h) }

func (n *Tags) edit(t *tagProp, change func(*netproto.TextTag)) {
	stage.Edit(n.sheet, &t.Look, func(t *tag) { change(&t.Tag) })
}

//ow3:native local
func (n *Tags) CreateTextTag() vm.Handle {
	return n.tags.Add(n.sheet, tag{Tag: netproto.TextTag{Color: stage.White, Born: n.Now.Seconds(), Permanent: true, Lifespan: 100}})
}

//ow3:native local
func (n *Tags) DestroyTextTag(t *tagProp) { n.tags.Remove(n.sheet, t, n.Audience()) }

//ow3:native local
func (n *Tags) SetTextTagText(t *tagProp, text string, size float32) {
	n.edit(t, func(t *netproto.TextTag) { t.Text, t.Size = n.Prose(text), host.Finite(size) })
}

//ow3:native local
func (n *Tags) SetTextTagPos(t *tagProp, x, y, height float32) {
	n.edit(t, func(t *netproto.TextTag) { t.At, t.Height = netproto.Point(host.XY(x, y)), host.Finite(height) })
}

//ow3:native local
func (n *Tags) SetTextTagPosUnit(t *tagProp, u *world.Unit, height float32) {
	const overhead = 110 // of a usual model, which the server does not have
	n.SetTextTagPos(t, u.Pos.X, u.Pos.Y, u.FlyHeight+overhead+height)
}

//ow3:native local
func (n *Tags) SetTextTagColor(t *tagProp, r, g, b, a int32) {
	if a <= 0 { // maps pass zero for tags that the original shows
		a = 255
	}
	n.edit(t, func(t *netproto.TextTag) { t.Color = stage.RGBA(r, g, b, a) })
}

//ow3:native local
func (n *Tags) SetTextTagVelocity(t *tagProp, x, y float32) {
	n.edit(t, func(t *netproto.TextTag) { t.Velocity = netproto.Point(host.XY(x, y)) })
}

//ow3:native local
func (n *Tags) SetTextTagVisibility(t *tagProp, show bool) {
	stage.Edit(n.sheet, &t.Look, func(t *tag) { t.Hidden = !show })
}

func (n *Tags) setAge(t *netproto.TextTag, age float32) {
	if t.Born = age; !t.Suspended {
		t.Born = n.Now.Seconds() - age
	}
}

//ow3:native local
func (n *Tags) SetTextTagSuspended(t *tagProp, on bool) {
	n.edit(t, func(t *netproto.TextTag) {
		age := t.Age(float64(n.Now.Seconds()))
		t.Suspended = on
		n.setAge(t, age)
	})
}

//ow3:native local
func (n *Tags) SetTextTagAge(t *tagProp, age float32) {
	n.edit(t, func(t *netproto.TextTag) { n.setAge(t, host.Finite(age)) })
}

//ow3:native local
func (n *Tags) SetTextTagPermanent(t *tagProp, on bool) {
	n.edit(t, func(t *netproto.TextTag) { t.Permanent = on })
}

//ow3:native local
func (n *Tags) SetTextTagLifespan(t *tagProp, age float32) {
	n.edit(t, func(t *netproto.TextTag) { t.Lifespan = host.Finite(age) })
}

//ow3:native local
func (n *Tags) SetTextTagFadepoint(t *tagProp, age float32) {
	n.edit(t, func(t *netproto.TextTag) { t.Fade = host.Finite(age) })
}
