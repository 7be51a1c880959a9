import { isOver, type Game } from '../games/game'

/** How often a dashboard reads its figures. Those of a game that is over hardly move. */
export const paceOf = (game: Game, pollMs: number) => ({ pollMs: isOver(game) ? 30_000 : pollMs })
