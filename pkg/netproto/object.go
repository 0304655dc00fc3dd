package netproto

// ObjectID names a piece of script-made state, such as a multiboard, text tag or frame. Zero is none.
type ObjectID uint64

// Object is lasting state outside the entity table. Its audience gets the whole Value, reliably, when it joins
// and after each change; changes that come faster than the link are merged. Where viewers differ, list the ID
// once for each group. Keep values small (a cell, not a table): one must fit in [MaxMessage].
type Object struct {
	ID       ObjectID // zero marks an unused row
	Audience PlayerSet
	Revision uint32 // differs whenever Value does
	Value    Message
}

// objectUpdate sets an object, or removes it when value is nil.
type objectUpdate struct {
	id    ObjectID
	value Message
}

func (m *objectUpdate) code(c *codec) {
	unsigned(c, &m.id)
	c.message(&m.value)
}
