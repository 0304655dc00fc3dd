package order

import (
	"github.com/ow3-project/ow3/pkg/internal/defs"
	"github.com/ow3-project/ow3/pkg/netproto"
	"github.com/ow3-project/ow3/pkg/sim/internal/combat"
	"github.com/ow3-project/ow3/pkg/sim/internal/world"
)

// Panel is a unit's UI being put together for a viewer who sees the unit. Describers must change no game state,
// and add only what the viewer may know.
type Panel struct {
	*netproto.UnitUI // Controlled says that the viewer may give it orders
	Of               *world.Unit
	Viewer           world.Player // may be netproto.Observer, which is no index into the world's players
	// Privy viewers may know its queue, cooldowns and orders: its controllers, its allies in vision, and observers.
	Privy bool
}

// Describe adds a describer for the life of the game.
func (s *System) Describe(describe func(*Panel)) { s.panelers = append(s.panelers, describe) }

// Fill runs every describer.
func (s *System) Fill(p *Panel) {
	for _, describe := range s.panelers {
		describe(p)
	}
}

// Add puts a button on the card at the place that its definition gives, or at the next free one on its page.
// It returns the button to be filled in further, or nil if the map hides it or the page is full.
func (p *Panel) Add(b netproto.Button, place defs.Button) *netproto.Button {
	const columns, rows = 4, 3
	if place.Y < 0 {
		return nil
	}
	var taken uint16
	for i := range p.Buttons {
		if other := &p.Buttons[i]; other.Page == b.Page {
			taken |= 1 << (other.Row*columns + other.Column)
		}
	}
	first := min(place.Y, rows-1)*columns + min(max(place.X, 0), columns-1)
	for i := range columns * rows {
		if cell := (first + i) % (columns * rows); taken>>cell&1 == 0 {
			b.Column, b.Row = uint8(cell%columns), uint8(cell/columns)
			p.Buttons = append(p.Buttons, b)
			return &p.Buttons[len(p.Buttons)-1]
		}
	}
	return nil
}

// Require disables a button whose requirements a player does not meet, and lists them on it.
func (s *System) Require(b *netproto.Button, p world.Player, needs []defs.Requirement) {
	if b == nil {
		return
	}
	for _, id := range s.w.Missing(nil, p, needs) {
		b.Flags, b.Requires = b.Flags|netproto.ButtonDisabled, append(b.Requires, netproto.TypeID(id))
	}
}

func (s *System) describeBasics(p *Panel) {
	u, row := p.Of, s.Rows.At(p.Of.ID)
	if p.Privy {
		if t := row.Task; t != nil && t.Given != 0 && t.Aim != netproto.AimNone && len(row.Queue) > 0 {
			p.Waypoints = append(p.Waypoints, netproto.Point(t.Point))
		}
		for i := range row.Queue {
			if t := &row.Queue[i]; t.Aim == netproto.AimPoint || t.Aim == netproto.AimSite {
				p.Waypoints = append(p.Waypoints, netproto.Point(t.Point))
			}
		}
	}
	if !p.Controlled || u.Is(world.Constructing|world.Upgrading) {
		return
	}
	doing := Stop
	if row.Task != nil && row.Task.Given != 0 {
		doing = row.Task.ID
	}
	mobile, armed := s.Mobile(u), s.combat.Armed(u)
	for _, c := range [...]struct {
		shown bool
		id    ID
		aim   netproto.Aim
		x, y  int
	}{
		{mobile, Move, netproto.AimEither, 0, 0},
		{mobile || armed, Stop, netproto.AimNone, 1, 0},
		{mobile, HoldPosition, netproto.AimNone, 2, 0},
		{armed, Attack, netproto.AimEither, 3, 0},
		{mobile, Patrol, netproto.AimEither, 0, 1},
		{s.combat.GroundWeapon(u) != combat.NoWeapon, AttackGround, netproto.AimPoint, 3, 1},
	} {
		b := netproto.Button{Kind: netproto.ButtonCommand, Order: c.id, Aim: c.aim}
		if c.id == doing {
			b.Flags = netproto.ButtonActive
		}
		if c.shown {
			p.Add(b, defs.Button{X: c.x, Y: c.y})
		}
	}
}
