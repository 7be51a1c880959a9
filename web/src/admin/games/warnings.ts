import { ElNotification } from 'element-plus'
import type { Game } from './game'

/** Shows what the server said about a change, until it is dismissed. */
export function showWarnings(game: Game): Game {
  for (const message of game.warnings) ElNotification.warning({ message, duration: 0, position: 'bottom-right' })
  return game
}
