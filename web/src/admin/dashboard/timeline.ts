import type { Schemas } from '@/shared/api'
import { api } from '../api/staff'
import type { Game } from '../games/game'

export type Step = Schemas['ListTimelineRequest.Step']

/** Each has fewer steps than a page of the API holds. */
export const scales: Record<Step, { stepMs: number; steps: number }> = {
  SECOND: { stepMs: 1000, steps: 300 },
  MINUTE: { stepMs: 60_000, steps: 300 },
  HOUR: { stepMs: 3_600_000, steps: 720 },
}

export interface Point {
  ms: number
  draws: number
  wins: number
}

/** From when a game opened until now, or until its end. */
function spanOf({ startTime = '', publishTime = '', endTime = '' }: Game) {
  const fromMs = Math.max(Date.parse(startTime), Date.parse(publishTime))
  return { fromMs, untilMs: Math.max(fromMs, Math.min(Date.parse(endTime), Date.now())) }
}

/** The finest step that shows all of a game so far. */
export function fittingStep(game: Game): Step {
  const { fromMs, untilMs } = spanOf(game)
  const fits = (step: Step) => untilMs - fromMs < scales[step].stepMs * scales[step].steps
  return (['SECOND', 'MINUTE'] as const).find(fits) ?? 'HOUR'
}

/** Reads one screenful, some screenfuls back from the latest. Steps without a draw are filled in. */
export async function readTimeline(game: Game, step: Step, screensBack: number) {
  const { stepMs, steps } = scales[step]
  const { fromMs, untilMs } = spanOf(game)
  const opening = Math.floor(fromMs / stepMs)
  const last = Math.floor(untilMs / stepMs) - screensBack * steps
  const first = Math.max(opening, last - steps + 1)

  const startOf = (index: number) => new Date(index * stepMs).toISOString()
  const query = { step, startTime: startOf(first), endTime: startOf(last + 1), pageSize: steps }
  const answer = await api.get('/v1/games/{gameId}/stats/timeline', { path: { gameId: game.id }, query })

  const counted = new Map(answer.points.map((point) => [Date.parse(point.startTime ?? ''), point]))
  const points = Array.from({ length: last - first + 1 }, (_, index): Point => {
    const ms = (first + index) * stepMs
    return { ms, draws: Number(counted.get(ms)?.draws ?? 0), wins: Number(counted.get(ms)?.wins ?? 0) }
  })
  return { step, points, hasEarlier: first > opening }
}
