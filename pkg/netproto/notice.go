package netproto

// Notice is a one-shot message that reaches its audience reliably and in order: a [Refusal], an [Alert], a
// [Text], or any cue of a script. Later joiners do not get it.
type Notice struct {
	Audience PlayerSet
	Message  Message
}

// Refusal tells a player why a command did nothing.
type Refusal struct {
	Key  string // the game's name for the reason, such as "Nogold", by which a client picks a voice line
	Text string
}

func (m *Refusal) code(c *codec) {
	c.text(&m.Key)
	c.text(&m.Text)
}

// AlertKind says what an [Alert] is about.
type AlertKind uint8

// The alert kinds.
const (
	AlertUnderAttack AlertKind = iota
	AlertTownAttacked
	AlertAllyAttacked
	AlertUnitTrained
	AlertConstructed
	AlertResearched
	AlertUpgraded
	AlertHeroDied
	AlertHeroLevel
	AlertHeroRevived
	AlertMineLow
	AlertMineCollapsed
	AlertUpkeep
	AlertPing
)

// Alert draws a player's eye to a place.
type Alert struct {
	Kind   AlertKind
	At     Point
	Entity EntityID
	Type   TypeID
	From   Player
}

func (m *Alert) code(c *codec) {
	unsigned(c, &m.Kind)
	m.At.code(c)
	unsigned(c, &m.Entity)
	unsigned(c, &m.Type)
	c.player(&m.From)
}

// Text is a message that the game or its script puts on screen.
type Text struct {
	Text    string
	Seconds float32 // zero leaves it to the client
	Offset  Point
}

func (m *Text) code(c *codec) {
	c.text(&m.Text)
	c.real(&m.Seconds)
	m.Offset.code(c)
}
