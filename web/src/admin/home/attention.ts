import type { Schemas } from '@/shared/api'
import { api } from '../api/staff'
import type { Game } from '../games/game'
import type { Tone } from '../ui/tone'

/** Something that waits for staff. */
export interface Concern {
  /** Names its message. */
  kind: string
  tone: Tone
  to: string
  /** Such as "3" or "99+". */
  count?: string
  /** The game or product that it is about. */
  name?: string
}

const pageSize = 99

/** A concern about a queue, unless that is empty. */
function queued(kind: string, tone: Tone, to: string, rows: unknown[], nextPageToken: string): Concern[] {
  return rows.length > 0 ? [{ kind, tone, to, count: `${rows.length}${nextPageToken ? '+' : ''}` }] : []
}

const parked = { query: { state: 'PARKED', pageSize } } as const

async function deadLetters() {
  const page = await api.get('/v1/deadLetters', parked)
  return queued('deadLetters', 'danger', '/dead-letters', page.deadLetters, page.nextPageToken)
}

async function notices() {
  const page = await api.get('/v1/notices', parked)
  return queued('notices', 'warning', '/notices?state=PARKED', page.notices, page.nextPageToken)
}

async function webhookMessages() {
  const page = await api.get('/v1/webhookMessages', parked)
  return queued('webhookMessages', 'warning', '/webhook-messages?state=PARKED', page.messages, page.nextPageToken)
}

async function parcels() {
  const page = await api.get('/v1/deliveries', { query: { state: 'CLAIMED', kind: 'GOODS', pageSize } })
  return queued('parcels', 'primary', '/shipping', page.deliveries, page.nextPageToken)
}

async function codePool({ id: productId, name }: Schemas['Product']): Promise<Concern[]> {
  const { waiting } = await api.get('/v1/products/{productId}/codes', { path: { productId } })
  const to = `/products?query=${encodeURIComponent(name)}`
  return waiting === '0' ? [] : [{ kind: 'codes', tone: 'danger', to, name, count: waiting }]
}

async function codePools() {
  const { products } = await api.get('/v1/products', { query: { kind: 'CODE', pageSize } })
  return (await Promise.all(products.map(codePool))).flat()
}

async function runningGame({ id: gameId, kind, title: name }: Game): Promise<Concern[]> {
  const to = `/games/${gameId}`
  if (kind === 'LIVE') {
    const { total } = await api.get('/v1/games/{gameId}/entrants', { path: { gameId }, query: { pageSize: 1 } })
    return total === 0 ? [{ kind: 'emptyRoster', tone: 'warning', to: `${to}/roster`, name }] : []
  }
  const { balanced, remaining } = await api.get('/v1/games/{gameId}/balance', { path: { gameId } })
  if (!balanced) return [{ kind: 'unbalanced', tone: 'danger', to, name }]
  return kind === 'FLASH' && remaining === '0' ? [{ kind: 'soldOut', tone: 'warning', to, name }] : []
}

async function runningGames() {
  const { games } = await api.get('/v1/games', { query: { state: 'RUNNING', pageSize } })
  return (await Promise.all(games.map(runningGame))).flat()
}

/** Makes every check. One that fails hides none of the others, and is never taken for good news. */
export async function findConcerns() {
  const checks = [runningGames, deadLetters, codePools, notices, webhookMessages, parcels]
  const outcomes = await Promise.allSettled(checks.map((check) => check()))
  return {
    concerns: outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? outcome.value : [])),
    complete: outcomes.every(({ status }) => status === 'fulfilled'),
  }
}
