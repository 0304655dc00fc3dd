package host

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"testing"
	"time"

	"github.com/ow3-project/ow3/cmd/internal/corpus"
	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/netproto/client"
	"github.com/ow3-project/ow3/pkg/sim"
)

func corpusMap(t testing.TB, name string) *assets.Map {
	m, err := assets.NewMap(name, corpus.Read(t, "maps/"+name))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// workload hosts one of the benchmark scripts on open ground, with a number of units.
func workload(t testing.TB, script string, units, players int) func(*Config) {
	source := regexp.MustCompile(`UNITS = \d+`).ReplaceAll(corpus.Read(t, "../bench/loads/"+script), fmt.Appendf(nil, "UNITS = %d", units))
	ground := corpusMap(t, "GoldminePreviewIconsTestLarge.w3x")
	return func(c *Config) {
		c.Map, c.Script, c.Settings.StartAfter = ground, sim.Script{Name: script, Source: source}, players
	}
}

func march(t testing.TB) func(*Config) { return workload(t, "march.j", 500, 1) }

// idle is the march with nobody sent anywhere.
func idle(t testing.TB) func(*Config) {
	base := march(t)
	return func(c *Config) {
		base(c)
		c.Script.Source = bytes.ReplaceAll(c.Script.Source, []byte("call Send(s)"), nil)
	}
}

// observation is what one client was sent, and how well it could draw it.
type observation struct {
	bytesPerSecond      float64        // of game time
	units, walking      int            // at the end
	centre              netproto.Point // of the screen
	onScreen, offScreen []float64      // distances from the true position
	ages                []float64      // of the newest snapshot, in milliseconds
}

func percentile(values []float64, p int) float64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)*p/100]
}

// screenRadius covers the default camera's view at 16:9.
const screenRadius = 1800

// lookAtArmy centres the bot's camera on its units.
func (b *bot) lookAtArmy() (centre netproto.Point) {
	units := b.units(b.Match().Player)
	for _, e := range units {
		centre.X += e.Motion.Position.X / float32(len(units))
		centre.Y += e.Motion.Position.Y / float32(len(units))
	}
	camera := netproto.DefaultCamera(centre)
	b.send(&netproto.Look{Target: centre, Distance: camera.Distance, AngleOfAttack: camera.AngleOfAttack, Rotation: camera.Rotation})
	return centre
}

// observe lets a workload settle, and then watches a bot for some game time.
func (r *rig) observe(b *bot, settle, length time.Duration) (o observation) {
	r.await(client.InWorld, b)
	ticks := func(d time.Duration) netproto.Tick { return netproto.Tick(d / framePeriod) }
	r.until("the workload to settle", func() bool { return b.Mirror().Tick() >= ticks(settle) })
	o.centre = b.lookAtArmy()
	r.run(time.Second / 2)
	first, before := b.Mirror().Tick(), b.Stats().BytesReceived

	stepped := map[netproto.Tick]time.Time{}
	truths := map[netproto.Tick][]netproto.Entity{} // of some ticks, until the bot draws them
	for b.Mirror().Tick() < first+ticks(length) {
		r.poll()
		r.check(b.Err())
		r.check(r.host.do(func() error {
			scene := r.host.match.scene
			if _, seen := stepped[scene.Tick]; !seen {
				if stepped[scene.Tick] = time.Unix(0, r.host.beat.Load()); scene.Tick%5 == 0 {
					truths[scene.Tick] = slices.Collect(scene.View(b.Match().Player).Entities())
				}
			}
			return nil
		}))
		if at, ok := stepped[b.Mirror().Tick()]; ok {
			o.ages = append(o.ages, time.Since(at).Seconds()*1000)
		}
		drawn := netproto.Tick(b.Now())
		o.compare(b.Mirror(), truths[drawn], drawn)
		delete(truths, drawn)
	}
	o.bytesPerSecond = float64(b.Stats().BytesReceived-before) / (b.Mirror().Tick() - first).Seconds()
	for e := range b.Mirror().Entities() {
		if e.Kind == netproto.KindUnit {
			o.units++
		}
		if e.Motion.Speed != 0 {
			o.walking++
		}
	}
	return o
}

func (o *observation) compare(m *netproto.Mirror, truth []netproto.Entity, tick netproto.Tick) {
	for _, e := range truth {
		held := m.Entity(e.ID)
		if held == nil || e.Kind != netproto.KindUnit {
			continue
		}
		at := e.Motion.At(float64(tick))
		drawn, _ := held.Pose(float64(tick))
		if distance(at, o.centre) < screenRadius {
			o.onScreen = append(o.onScreen, distance(drawn, at))
		} else {
			o.offScreen = append(o.offScreen, distance(drawn, at))
		}
	}
}

func TestFiveHundredUnitsFitTheirBytes(t *testing.T) {
	for name, c := range map[string]struct {
		load    func(testing.TB) func(*Config)
		walking int
		most    float64
	}{"walking": {march, 350, 9000}, "idle": {idle, 0, 1000}} {
		t.Run(name, func(t *testing.T) {
			simulate(t, c.load(t), func(r *rig) {
				o := r.observe(r.player("watcher"), 8*time.Second, 10*time.Second)
				near, far := percentile(o.onScreen, 99), percentile(o.offScreen, 99)
				t.Logf("%d units, %d walking, %.0f bytes a second, drawn within %.1f on screen and %.1f off it", o.units, o.walking, o.bytesPerSecond, near, far)
				if o.units < 500 || o.walking < c.walking || o.bytesPerSecond > c.most || len(o.onScreen) == 0 || near > 8 || far > 128 {
					t.Errorf("want 500 units in %.0f bytes, within 8 and 128", c.most)
				}
			})
		})
	}
}
