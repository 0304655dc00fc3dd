package economy_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"github.com/ow3-project/ow3/pkg/assets"
	"github.com/ow3-project/ow3/pkg/assets/w3x"
	"github.com/ow3-project/ow3/pkg/internal/corpus"
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/internal/geom"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/game"
	"github.com/ow3-project/ow3/pkg/sim/internal/simtest"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// TestWholeTechTree starts each race with a hall and a worker, and presses every button of its tree as a player
// would. Only the waiting is cut short.
func TestWholeTechTree(t *testing.T) {
	races := []struct{ name, hall, worker, last string }{
		{"human", "htow", "hpea", "hgry"}, {"orc", "ogre", "opeo", "otau"},
		{"undead", "unpl", "uaco", "ufro"}, {"night elf", "etol", "ewsp", "echm"},
	}
	for _, tables := range []string{"", "tables-1.27", "tables-reforged"} {
		t.Run(cmp.Or(tables, "free pack"), func(t *testing.T) {
			rules := rulesOf(t, tables)
			for _, race := range races {
				t.Run(race.name, func(t *testing.T) {
					w := newWalk(simtest.With(t, simtest.Config{Like: rules}), race.hall, race.worker)
					w.run()
					if w.World.CountUnits(0, w3x.FourCC(race.last), false) == 0 {
						t.Errorf("the tree does not lead to %s", race.last)
					}
					w.CheckSave(0.5)
				})
			}
		})
	}
}

// rulesOf loads a folder of the corpus's tables, or else the free pack.
func rulesOf(t *testing.T, tables string) *simtest.Game {
	if tables == "" {
		return simtest.New(t)
	}
	files, err := assets.Open(assets.Options{Data: corpus.Path(t, tables)})
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(game.Source{Files: files, Map: simtest.FlatMap(nil)}, game.Options{Bare: true})
	if err != nil {
		t.Fatal(err)
	}
	return &simtest.Game{Game: g}
}

// verb is a kind of step, in the order in which the walk prefers them: a research may replace a type of unit.
type verb int

const (
	build verb = iota
	train
	upgrade
	research
	buy
)

// step is one button of the tree: what a type of unit can make.
type step struct {
	verb           verb
	maker, product defs.ID
	level          int // of a research
}

func (s step) String() string {
	return fmt.Sprintf("%s: %s %s (%d)", s.maker, [...]string{"build", "train", "become", "research", "sell"}[s.verb], s.product, s.level)
}

type walk struct {
	base
	steps []step
	sites int // used so far
}

func newWalk(g *simtest.Game, hall, worker string) *walk {
	w := &walk{base: fund(g)}
	w.Vision.SetFog(world.AllPlayers, false)
	w.Vision.SetMask(world.AllPlayers, false)
	at := w.nextSite()
	w.Spawn(hall, 0, at.X, at.Y)
	w.Spawn(worker, 0, at.X, at.Y-320)
	w.survey(w3x.FourCC(hall), map[defs.ID]bool{})
	slices.SortStableFunc(w.steps, func(a, b step) int { return int(a.verb - b.verb) })
	return w
}

// survey lists the steps of a type and of all that it leads to. A research that several tiers offer is listed once.
func (w *walk) survey(maker defs.ID, seen map[defs.ID]bool) {
	if seen[maker] {
		return
	}
	seen[maker] = true
	set := w.World.Defs
	def := set.Unit(maker)
	for v, products := range [...][]defs.ID{build: def.Builds, train: def.Trains, upgrade: def.UpgradesTo} {
		for _, product := range products {
			if set.Defines(defs.UnitKind, product) { // the peon's list names a type that does not exist
				w.steps = append(w.steps, step{verb: verb(v), maker: maker, product: product})
				w.survey(product, seen)
			}
		}
	}
	for _, product := range def.Researches {
		if !seen[product] {
			seen[product] = true
			w.surveyResearch(maker, set.Upgrade(product))
		}
	}
	for _, product := range slices.Concat(def.MakesItems, def.SellsItems) {
		w.steps = append(w.steps, step{verb: buy, maker: maker, product: product})
	}
}

// surveyResearch also forbids the units that a research makes available, as the start of a melee game does.
func (w *walk) surveyResearch(maker defs.ID, def *defs.Upgrade) {
	for level := range def.Levels {
		w.steps = append(w.steps, step{research, maker, def.ID, level + 1})
	}
	for _, effect := range def.Effects {
		if effect.Kind == defs.EffectAvailability && effect.At(1) > 0 {
			w.World.Players[0].Limits[effect.Subject] = 0
		}
	}
}

func (w *walk) run() {
	left := slices.Clone(w.steps)
	for i := 0; i < len(left); i++ {
		if w.take(left[i]) {
			left, i = slices.Delete(left, i, i+1), -1
		}
	}
	if len(left) > 0 {
		w.T.Errorf("out of reach: %v", left)
	}
	w.T.Logf("%d steps", len(w.steps))
}

// take carries a step out, and reports whether its button could be pressed yet.
func (w *walk) take(s step) bool {
	maker := w.obtain(s.maker)
	if maker == nil {
		return false
	}
	button := w.button(maker, s)
	if button == nil {
		return false
	}
	switch s.verb {
	case build:
		w.build(maker, button, s)
	case buy:
		w.buy(maker, button, s)
	default:
		w.queue(maker, button, s)
	}
	return true
}

// obtain finds a unit of a type. Where the last one was upgraded, or grew into a building, it makes another.
func (w *walk) obtain(kind defs.ID) *world.Unit {
	for _, s := range w.steps {
		if u := w.find(kind.String()); u != nil {
			return u
		}
		if s.product == kind && (s.verb != train || w.find(s.maker.String()) != nil) {
			w.take(s)
		}
	}
	return w.find(kind.String())
}

func (w *walk) button(maker *world.Unit, s step) *netproto.Button {
	for _, b := range w.UI(0, maker).Buttons {
		if b.Order == netproto.OrderID(s.product) && b.Flags&netproto.ButtonDisabled == 0 && (s.verb != research || int(b.Level) == s.level) {
			return &b
		}
	}
	return nil
}

// press sends a button's command, and checks that both its label and the charge are the table's price.
func (w *walk) press(maker *world.Unit, b *netproto.Button, s step, at geom.Vec2, price defs.Cost) {
	fund(w.Game)
	w.World.SetState(0, world.FoodCap, int32(w.state(world.FoodUsed))+b.Food)
	w.World.SetState(0, world.FoodCeiling, int32(w.state(world.FoodCap)))
	command := &netproto.Order{Units: simtest.IDs(maker), Order: b.Order, Type: b.Type, Aim: b.Aim, Point: netproto.Point(at)}
	if refusal := w.Send(0, command); refusal != "" {
		w.T.Fatalf("%v: refused with %s", s, refusal)
	}
	if label := (defs.Cost{Gold: int(b.Gold), Lumber: int(b.Lumber)}); label != price || w.gold() != -price.Gold || w.lumber() != -price.Lumber {
		w.T.Errorf("%v: the button says %v and the purse changed by %d and %d, want %v", s, label, w.gold(), w.lumber(), price)
	}
}

func (w *walk) nextSite() geom.Vec2 {
	const across, spacing = 10, 768
	w.sites++
	return simtest.At(float32(w.sites%across*spacing-3456), float32(w.sites/across*spacing-3456))
}

func (w *walk) build(worker *world.Unit, b *netproto.Button, s step) {
	def, at := w.World.Defs.Unit(s.product), w.nextSite()
	if def.RequirePlace&defs.Blighted != 0 {
		w.Economy.SetBlight(w.Nav.Site(def, at), false, true)
	}
	if slices.Contains(def.Abilities, w3x.FourCC("Abgm")) {
		at = simtest.At(3072, 3072)
		w.Spawn("ngol", world.NeutralPassive, at.X, at.Y)
	}
	w.Nav.Place(worker, at.Add(simtest.At(0, -352)))
	started := w.Record(world.ConstructStart)
	w.press(worker, b, s, at, def.Cost)
	w.Until(5, s.String(), func() bool { return len(*started) > 0 })
	building := w.World.Unit((*started)[0].Unit)
	w.Economy.SetConstructionProgress(building, 1-0.2/def.BuildTime)
	w.Until(5, s.String(), func() bool { return !building.Is(world.Constructing) })
	if w.Run(0.1); building.Type != s.product || building.Life < building.MaxLife-1 {
		w.T.Errorf("%v: got %s with %v of %v life", s, building.Type, building.Life, building.MaxLife)
	}
}

// queue has a building train, research or upgrade itself.
func (w *walk) queue(maker *world.Unit, b *netproto.Button, s step) {
	made := func() int { return w.World.CountUnits(0, s.product, false) }
	var price defs.Cost
	var seconds float32
	if s.verb == research {
		level := w.World.Defs.Upgrade(s.product).Level(s.level)
		price, seconds, made = level.Cost, level.Time, func() int { return int(w.World.Players[0].Researched[s.product]) }
	} else {
		def := w.World.Defs.Unit(s.product)
		if price, seconds = def.Cost, def.BuildTime; s.verb == upgrade {
			price = defs.Cost{Gold: price.Gold - maker.Def().Cost.Gold, Lumber: price.Lumber - maker.Def().Cost.Lumber}
		}
	}
	before := made()
	w.press(maker, b, s, geom.Vec2{}, price)
	job := &w.Economy.Jobs(maker)[0]
	if !job.Started || job.Total != world.Ticks(seconds) {
		w.T.Errorf("%v: the job is %+v, want one under way of %v s", s, *job, seconds)
	}
	job.Done = job.Total - 1
	w.Until(1, s.String(), func() bool { return made() > before && len(w.Economy.Jobs(maker)) == 0 })
}

func (w *walk) buy(shop *world.Unit, b *netproto.Button, s step) {
	var hero *world.Unit
	for hero = range w.Heroes.Heroes(0) {
		break
	}
	w.Nav.Place(hero, shop.Pos.Add(simtest.At(0, -256)))
	wares := w.Items.Shops.Get(shop.ID).Wares
	for i := range wares {
		if wares[i].Type == s.product && wares[i].Count == 0 {
			wares[i].Restock.End = w.World.Tick + 1
			w.Until(2, s.String(), func() bool { return wares[i].Count > 0 })
		}
	}
	w.press(shop, b, s, geom.Vec2{}, w.World.Defs.Item(s.product).Cost)
	if it := w.Items.InSlot(hero, 0); it == nil || it.Type != s.product {
		w.T.Errorf("%v: the hero holds %v", s, it)
	} else {
		w.World.RemoveItem(it.ID)
	}
}
