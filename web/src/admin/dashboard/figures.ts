import { api } from '../api/staff'
import type { Game } from '../games/game'

type Figure = [name: string, count: string | number | undefined]

/** Reads a game's statistics, and picks the few that tell how it is going. */
export async function figuresOf({ id: gameId, kind }: Game) {
  const [stats, roster] = await Promise.all([
    api.get('/v1/games/{gameId}/stats', { path: { gameId } }),
    kind === 'LIVE' && api.get('/v1/games/{gameId}/entrants', { path: { gameId }, query: { pageSize: 1 } }),
  ])
  const limits = stats.prizes.flatMap(({ remaining }) => remaining ?? [])
  const people: Figure[] = roster
    ? [['entrants', roster.total]]
    : [
        ['players', stats.players],
        ['draws', stats.draws],
      ]
  const left = limits.length > 0 ? limits.reduce((sum, units) => sum + units) : undefined
  const headline: Figure[] = [...people, ['wins', stats.wins], ['left', left]]
  return { stats, headline }
}
