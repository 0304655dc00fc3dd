package game

import (
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/abilities"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/computer"
	"github.com/ow3-project/ow3/pkg/sim/internal/natives/wealth"
)

// bindNatives builds each group of natives. Their stores are restored from a save in this order.
func (g *Game) bindNatives() {
	abilities.Bind(g.Script, g.Abilities)
	computer.Bind(g.Script, g.Computers, g.Match, g.Source.Map)
	wealth.Bind(g.Script, g.Economy, g.Orders)
}
