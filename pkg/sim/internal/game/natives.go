package game

// bindNatives builds each group of natives. Their stores are restored from a save in this order.
func (g *Game) bindNatives() {
}
