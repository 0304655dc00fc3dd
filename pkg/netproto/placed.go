package netproto

// PlacedID is the ID of the destructable at an index of the map file's doodad list. Clients draw those from the
// file, and are sent an entity with this ID only once it differs.
func PlacedID(index int) EntityID { return NewEntityID(index<<2|int(KindDestructable), 0) }

// Placed is the inverse of [PlacedID]; ok is false for any other entity.
func (id EntityID) Placed() (index int, ok bool) {
	return id.Index() >> 2, id.Generation() == 0 && Kind(id.Index()&3) == KindDestructable
}
