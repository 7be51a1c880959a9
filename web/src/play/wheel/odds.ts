import type { Game } from '../game/seat'

/** A weight's share of all the wheel's weights. The API gives this neither for the miss nor for an unsaved game. */
export function oddsOf(game: Game, weight: number): number {
  return weight && weight / game.prizes.reduce((sum, prize) => sum + prize.weight, game.wheel?.missWeight ?? 0)
}
