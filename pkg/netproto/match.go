package netproto

import "encoding/hex"

// MapHash is the SHA-256 of a map file.
type MapHash [32]byte

func (h MapHash) String() string { return hex.EncodeToString(h[:]) }

// MapRef names a map by its content. Name is for people to read, and is never a path.
type MapRef struct {
	Name string
	Hash MapHash
	Size uint64
}

func (m *MapRef) code(c *codec) {
	c.text(&m.Name)
	c.fixed(m.Hash[:])
	unsigned(c, &m.Size)
}

// MatchID tells apart the matches of one server.
type MatchID uint32

// Match tells a client to load a map and enter the world.
type Match struct {
	ID     MatchID
	Map    MapRef
	Player Player // the client's slot, or Observer
}

func (m *Match) code(c *codec) {
	unsigned(c, &m.ID)
	c.nested(&m.Map)
	c.player(&m.Player)
}
