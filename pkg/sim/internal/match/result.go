package match

import (
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Tick carries out rescues, and lets go of the players who have left. It runs before the tick's commands.
func (s *System) Tick() {
	s.rescue()
	leaving := s.Leaving
	if s.Leaving = 0; leaving != 0 && s.Replace != nil {
		leaving &^= s.Replace(leaving)
	}
	for p := range leaving.All() {
		if data := &s.w.Players[p]; data.Slot == world.Playing {
			data.Slot = world.Left
			s.w.Fire(world.Event{Kind: world.PlayerLeft, Player: p})
			if data.Result == netproto.Undecided {
				s.setResult(p, netproto.Defeat)
			}
		}
	}
}

// SetResult ends the match for a player, as the script's RemovePlayer does. The first result stands.
func (s *System) SetResult(p world.Player, result netproto.Result) {
	if s.w.Players[p].Result != netproto.Undecided || result == netproto.Undecided {
		return
	}
	s.setResult(p, result)
	switch result {
	case netproto.Victory:
		s.w.Fire(world.Event{Kind: world.PlayerVictorious, Player: p})
	case netproto.Defeat:
		s.w.Fire(world.Event{Kind: world.PlayerDefeated, Player: p})
	}
}

func (s *System) setResult(p world.Player, result netproto.Result) {
	data := &s.w.Players[p]
	data.Result, data.FinalScore = result, s.summary(p)
	data.States[world.GameResult] = int32(result - netproto.Victory) // the script numbers them from victory
	if result == netproto.Defeat && data.States[world.ObserverOnDeath] != 0 {
		s.w.SetState(p, world.Observing, 1)
	}
}

// Over reports whether somebody has a result and no person is left without one.
// Computers that play alone go on until one of them wins.
func (s *System) Over() bool {
	people, won := false, false
	for p := range netproto.MaxSlots {
		data := &s.w.Players[p]
		person := data.Controller == world.User && data.Slot != world.Empty
		if person && data.Result == netproto.Undecided {
			return false
		}
		people, won = people || person, won || data.Result == netproto.Victory || data.Result == netproto.Tie
	}
	return people || won
}

func (s *System) notePeaks(e *world.Event) {
	data := &s.w.Players[e.Player]
	data.Scores[world.MostFoodMade] = max(data.Scores[world.MostFoodMade], data.States[world.FoodCap])
	data.Scores[world.MostFoodUsed] = max(data.Scores[world.MostFoodUsed], data.States[world.FoodUsed])
}

func (s *System) summary(p world.Player) netproto.Score {
	of := &s.w.Players[p].Scores
	return netproto.Score{
		UnitsMade: of[world.UnitsTrained], UnitsKilled: of[world.UnitsKilled], HeroesKilled: of[world.HeroesKilled],
		BuildingsMade: of[world.StructuresBuilt], BuildingsRazed: of[world.StructuresRazed],
		Items: of[world.ItemsGained], Mercenaries: of[world.MercenariesHired], LargestArmy: of[world.MostFoodUsed],
		Gold: of[world.GoldMined], GoldLostToUpkeep: of[world.GoldLostToUpkeep], Lumber: of[world.LumberCut],
		UnitPoints: s.Score(p, world.UnitTotal), HeroPoints: s.Score(p, world.HeroTotal), ResourcePoints: s.Score(p, world.ResourceTotal),
	}
}

// Score returns one of a player's scores, working out the totals.
func (s *System) Score(p world.Player, score world.Score) int32 {
	of := &s.w.Players[p].Scores
	switch score {
	case world.UnitTotal:
		return 100*(of[world.UnitsTrained]+of[world.UnitsKilled]) + 200*(of[world.StructuresBuilt]+of[world.StructuresRazed])
	case world.HeroTotal:
		total := 1000*of[world.HeroesKilled] + 100*(of[world.ItemsGained]+of[world.MercenariesHired])
		for u := range s.w.Units() {
			if u.Owner == p && u.Is(world.Hero) && !u.Is(world.Illusion) {
				total += 500 * u.Level
			}
		}
		return max(total, of[score]) // which a script may have fixed before the heroes went
	case world.ResourceTotal:
		return (of[world.GoldMined] - of[world.GoldLostToUpkeep] + of[world.LumberCut]) / 2
	case world.ScoreTotal:
		return s.Score(p, world.UnitTotal) + s.Score(p, world.HeroTotal) + s.Score(p, world.ResourceTotal)
	}
	return of[score]
}
