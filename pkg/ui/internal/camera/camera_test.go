package camera

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/render"
)

// cliff is level at 0 to the west of x = 0, and at 256 from 128 units east of it.
type cliff struct{}

func (cliff) SurfaceHeight(p geom.Vec2) float32 { return 2 * geom.Clamp(p.X, 0, 128) }

var (
	screen = render.Rect{W: 1280, H: 600}
	plain  = netproto.Point{X: -2000}
)

func placed(s netproto.Camera) *Camera {
	c := New(cliff{}, geom.Around(geom.Vec2{}, 4000))
	c.Observe(s)
	c.Advance(1)
	return c
}

func (c *Camera) view() View { return c.View(screen, 1) }

func near(t *testing.T, what string, got, want mgl32.Vec3) {
	t.Helper()
	if got.Sub(want).Len() > 1 {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestTheEyeOrbitsTheTargetWithTheServersLens(t *testing.T) {
	s := netproto.DefaultCamera(plain)
	s.Near, s.Far = 50, 7000
	v := placed(s).view()
	sin, cos := math.Sincos(56 * math.Pi / 180)
	near(t, "the eye", v.Eye, mgl32.Vec3{-2000, -1650 * float32(cos), 1650 * float32(sin)})
	s.FieldOfView *= 2
	if wide := placed(s).view(); v.Near != 50 || v.Far != 7000 || geom.Abs(wide.FieldOfView-2*v.FieldOfView) > 1e-4 {
		t.Errorf("lens %+v, and twice as wide %v", v.Camera, wide.FieldOfView)
	}
}

func TestSamplesBlendTheShortWayRoundWithTheirHeight(t *testing.T) {
	s := netproto.DefaultCamera(plain)
	s.AngleOfAttack, s.Rotation = 0, 350
	c := placed(s)
	s.Rotation, s.Height = 10, 200
	c.Observe(s)
	c.Advance(maxBlend / 2)
	near(t, "the eye halfway", c.view().Eye, mgl32.Vec3{-2000 - 1650, 0, 100})
	c.Advance(maxBlend)
	near(t, "the target at the end", c.view().Target, mgl32.Vec3{-2000, 0, 200})
}

func TestAnEchoOfThePlayersMoveChangesNothing(t *testing.T) {
	s := netproto.DefaultCamera(plain)
	s.Height = 40
	c := placed(s)
	c.MoveTo(geom.Vec2{X: 1000})
	s.Target = c.Look().Target
	c.MoveTo(geom.Vec2{X: 2000})
	before := c.view()
	near(t, "the predicted target", before.Target, mgl32.Vec3{2000, 0, 256 + 40})
	c.Observe(s)
	c.Advance(maxBlend / 3)
	near(t, "the eye after the echo", c.view().Eye, before.Eye)
}

func TestACliffIsClimbedGently(t *testing.T) {
	c := placed(netproto.DefaultCamera(netproto.Point{X: -600}))
	for x := float32(-600); x < 700; x += 10 {
		before := c.view().Target.Z()
		c.MoveTo(geom.Vec2{X: x})
		if rise := c.view().Target.Z() - before; rise < 0 || rise > 7 { // the ground itself rises by 20
			t.Fatalf("at x = %v the view rose by %v", x, rise)
		}
	}
}

func TestScriptedMovesGlideCutAndLock(t *testing.T) {
	s := netproto.DefaultCamera(plain)
	c := placed(s)
	s.Serial, s.Target.Y = 1, 100
	c.Observe(s)
	c.Advance(maxBlend / 2)
	near(t, "a short move halfway", c.view().Target, mgl32.Vec3{-2000, 50, 0})
	s.Serial, s.Target.Y, s.Locked = 2, 3000, true
	c.Observe(s)
	c.Pan(1, 1)
	near(t, "a long move at once", c.view().Target, mgl32.Vec3{-2000, 3000, 0})
}

func TestShakeMovesOnlyTheView(t *testing.T) {
	c := placed(netproto.DefaultCamera(plain))
	still, look := c.view(), c.Look()
	c.TargetOffset, c.EyeOffset = mgl32.Vec3{10, 0, 0}, mgl32.Vec3{0, 0, 20}
	near(t, "the target", c.view().Target, still.Target.Add(c.TargetOffset))
	near(t, "the eye", c.view().Eye, still.Eye.Add(c.EyeOffset))
	if c.Look() != look {
		t.Error("the server is told of the shaking")
	}
}

func TestZoomKeepsToThePolicy(t *testing.T) {
	player := Zoom{900, 1650, 2600}
	for ofMap, want := range map[Zoom]Zoom{{}: player, {Max: 1400}: {900, 1400, 1400}, {Default: 3000}: {900, 3000, 3000}, {1250, 1800, 2200}: {1250, 1800, 2200}} {
		c := placed(netproto.DefaultCamera(plain))
		c.Zoom = ZoomPolicy(player, ofMap)
		after := func(steps float32) float32 {
			c.ZoomBy(steps)
			c.Advance(10)
			return float32(geom.Round(c.view().Eye.Sub(c.view().Target).Len()))
		}
		if got := (Zoom{Default: after(0), Min: after(50), Max: after(-50)}); got != want {
			t.Errorf("under %v the range is %v, want %v", ofMap, got, want)
		}
	}
}

func TestPanningFollowsTheScreenWithinBounds(t *testing.T) {
	s := netproto.DefaultCamera(plain)
	s.Rotation = 0 // looking east
	c := placed(s)
	c.Pan(0.1, 0.2)
	near(t, "the target", c.view().Target, mgl32.Vec3{-2000 + 330, -165, 0})
	if c.Pan(100, 0); c.Target().Y != -4000 {
		t.Errorf("it left its bounds, to %v", c.Target())
	}
}

func TestTheDragPlaneGoesThroughTheDrawnTarget(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := netproto.DefaultCamera(netproto.Point{X: rapid.Float32Range(-400, 400).Draw(t, "target")})
		s.Rotation = rapid.Float32Range(0, 360).Draw(t, "rotation")
		rect := render.Rect{W: rapid.Float32Range(600, 5000).Draw(t, "width"), H: 1000}
		v := placed(s).View(rect, 1)
		x, y := rapid.Float32Range(0, rect.W).Draw(t, "x"), rapid.Float32Range(0, rect.H).Draw(t, "y")
		p := v.OnPlane(x, y)
		point := mgl32.Vec3{p.X, p.Y, v.Target.Z()}
		gotX, gotY, _ := v.Project(point)
		drawn := mgl32.TransformCoordinate(point, v.Matrix(rect.W/rect.H))
		if geom.Abs(gotX-x)+geom.Abs(gotY-y) > 1 || geom.Abs((drawn.X()+1)/2*rect.W-x) > 1 || !v.Sees(point, 1) {
			t.Fatalf("%v,%v comes back as %v,%v, and is drawn at %v", x, y, gotX, gotY, drawn)
		}
	})
}
