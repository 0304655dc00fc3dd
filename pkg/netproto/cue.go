package netproto

// Ping is a [Notice] that flashes on the minimap.
type Ping struct {
	At      Point
	Seconds float32
	Color   Color
	Urgent  bool
}

func (m *Ping) code(c *codec) {
	m.At.code(c)
	c.real(&m.Seconds)
	m.Color.code(c)
	c.flag(&m.Urgent)
}

// Indicator is a [Notice] that blinks a circle under an entity.
type Indicator struct {
	Entity EntityID
	Color  Color
}

func (m *Indicator) code(c *codec) {
	unsigned(c, &m.Entity)
	m.Color.code(c)
}

// CueKind says what a [Cue] asks of the client.
type CueKind uint8

// The cues.
const (
	CueClearText    CueKind = iota // remove the messages on screen
	CueFlashQuests                 // draw the eye to the quest log's button
	CueSpacebar                    // make At the place that the space bar jumps to
	CuePressKey                    // act as if Key had been pressed on the command card
	CueMovePointer                 // to the pixel At
	CueLeave                       // end the match for this player, and go to the menu
	CueLeaveToScore                // the same, by way of the score screen
	CueLoadMenu                    // open the list of saved games
	CueClickFrame                  // click one of the game's own frames
	CueFocusFrame                  // give Frame the keyboard
	CueBlurFrame                   // take it away
)

// Cue is a [Notice] by which a script works the player's interface once.
type Cue struct {
	Kind  CueKind
	At    Point
	Key   Key
	Frame ObjectID
}

func (m *Cue) code(c *codec) {
	unsigned(c, &m.Kind)
	m.At.code(c)
	unsigned(c, &m.Key)
	unsigned(c, &m.Frame)
}
