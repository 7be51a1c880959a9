package gamestore

// SetChance replaces the game's source of chance.
func (g *Game) SetChance(below func(n int64) int64) { g.below = below }
