import { hasReason, retry } from '@/shared/api'
import { isReplacement, type Scene } from '../game'
import { staff } from '../sessions'
import type { Absence } from './draft'
import type { Cue, StandingRound } from './order'

const { api } = staff

interface Choices {
  count: number
  audienceNumber: string
  absence: Absence
}

/** What a host asks of the server. Every call is safe to repeat, and is retried. */
export function hostCalls(gameId: string) {
  const path = { gameId }

  /**
   * Draws from the pool that a scene shows. The pool's hash is also the request's id, and every draw changes it.
   * So one scene gives one draw, however often it is asked for, after a reload or by another host too.
   */
  async function draw(scene: Scene, { count, audienceNumber, absence }: Choices) {
    const seal = { poolHash: scene.poolHash, requestId: scene.poolHash, audienceNumber: audienceNumber.trim() }
    try {
      await retry((signal) =>
        isReplacement(scene)
          ? api.post('/v1/games/{gameId}/rounds/{roundId}:replace', {
              path: { gameId, roundId: scene.roundId },
              body: { ...seal, ...absence },
              signal,
            })
          : api.post('/v1/games/{gameId}/rounds', { path, body: { ...seal, prizeId: scene.prizeId, count }, signal }),
      )
    } catch (error) {
      const drawnAlready = hasReason(error, 'REQUEST_ID_REUSED')
      if (!drawnAlready) throw error
    }
  }

  async function standingRounds(): Promise<StandingRound[]> {
    const standing = []
    const query = { pageToken: '' }
    do {
      const page = await retry((signal) => api.get('/v1/games/{gameId}/rounds', { path, query, signal }))
      standing.push(...page.rounds.filter(({ voided }) => !voided).map(({ id, prizeId }) => ({ id, prizeId })))
      query.pageToken = page.nextPageToken
    } while (query.pageToken)
    return standing
  }

  return {
    draw,
    standingRounds,
    show: (body: Cue) => retry((signal) => api.post('/v1/games/{gameId}/stage:show', { path, body, signal })),
    setJoining: (joining: boolean) =>
      retry((signal) => api.patch('/v1/games/{gameId}/links', { path, body: { joining }, signal })),
  }
}
