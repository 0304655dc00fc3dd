package economy

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// larder is what one unit has added to a player's food figures. Scripts may set
// those too, so they change by differences and are never recounted.
type larder struct {
	Owner      world.Player
	Used, Made int32
}

func (s *System) initFood() {
	for _, kind := range []world.EventKind{
		world.UnitEntered, world.UnitPresence, world.UnitDeath, world.UnitRevived, world.UnitMorphed, world.UnitChangedOwner, world.UnitRemoved,
	} {
		s.w.OnUnit(kind, func(u *world.Unit, _ *world.Event) { s.CountFood(u) })
	}
	s.w.On(world.PlayerStateChanged, func(e *world.Event) {
		if world.PlayerState(e.Number) == world.FoodUsed {
			s.setUpkeep(e.Player)
		}
	})
}

// CountFood brings a unit's part in its owner's food up to date. Call it after changing its NoFood flag.
func (s *System) CountFood(u *world.Unit) {
	now := larder{Owner: u.Owner}
	if u.Alive() && !u.Is(world.Illusion|world.NoFood) {
		if now.Used = int32(u.Def().FoodUsed); !u.Is(world.Constructing) {
			now.Made = int32(u.Def().FoodMade)
		}
	}
	row := s.Larders.At(u.ID)
	old := *row
	if *row = now; old.Owner != now.Owner {
		s.addFood(old.Owner, -old.Used, -old.Made)
		old = larder{}
	}
	s.addFood(now.Owner, now.Used-old.Used, now.Made-old.Made)
}

func (s *System) addFood(p world.Player, used, made int32) {
	if used == 0 && made == 0 {
		return
	}
	s.w.AddState(p, world.FoodUsed, int(used))
	s.w.AddState(p, world.FoodCap, int(made))
	player := &s.w.Players[p]
	player.Scores[world.MostFoodUsed] = max(player.Scores[world.MostFoodUsed], player.States[world.FoodUsed])
	player.Scores[world.MostFoodMade] = max(player.Scores[world.MostFoodMade], s.w.FoodLimit(p))
}

func (s *System) setUpkeep(p world.Player) {
	states := &s.w.Players[p].States
	_, goldTax, lumberTax := s.w.Rules.Upkeep(int(states[world.FoodUsed]))
	gold := int32(whole(float32(goldTax * 100)))
	if gold > states[world.GoldUpkeepRate] {
		s.w.Tell(p.Set(), &netproto.Alert{Kind: netproto.AlertUpkeep, From: p})
	}
	s.w.SetState(p, world.GoldUpkeepRate, gold)
	s.w.SetState(p, world.LumberUpkeepRate, int32(whole(float32(lumberTax*100))))
}
