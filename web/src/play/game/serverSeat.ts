import { shallowRef, watch } from 'vue'
import { hasReason, publicApi, retry } from '@/shared/api'
import { usePoll } from '@/shared/ui/poll'
import { session } from '../account/session'
import { noteServerSecond, noteServerTime } from './clock'
import { requestIdOf } from './requestIds'
import { type Answer, type Game, isSpent, type Seat, type Wallet } from './seat'

const { api, me } = session

/** Reads a game as anyone may, and sets the clock as nearly as a Date header can. */
export function readGame(id: string, signal?: AbortSignal): Promise<Game> {
  const onHeaders = (headers: Headers) => noteServerSecond(headers.get('Date'))
  return publicApi.get('/v1/games/{id}', { path: { id }, signal, onHeaders })
}

/** The seat of whoever is signed in, kept current. */
export function useServerSeat(first: Game): Seat {
  const path = { gameId: first.id }
  const game = shallowRef(first)
  const state = shallowRef<Seat['state']>()
  const wallet = shallowRef<Wallet>()
  const drawId = () => requestIdOf(me.value?.id, first.id)
  let readings = 0

  async function readStanding(signal: AbortSignal) {
    const reading = ++readings
    if (!me.value) return
    const page = first.kind === 'WHEEL' ? await api.get('/v1/games/{gameId}/wheel', { path, signal }) : undefined
    const read = page?.state ?? (await api.get('/v1/games/{gameId}/me', { path, signal }))
    noteServerTime(read.serverTime)
    if (reading !== readings) return // Something newer is known, or on its way.
    state.value = read
    wallet.value = page
  }

  // A page that cannot learn where the player stands still lets them draw: the answer then tells.
  const refresh = () => retry(readStanding).catch(() => {})

  watch(
    () => me.value?.id,
    () => {
      state.value = wallet.value = undefined
      void refresh()
    },
    { immediate: true },
  )

  usePoll(15_000, async () => {
    if (drawId().isOpen()) return // New counters would give the result away.
    game.value = await readGame(first.id)
    // The standing of a player who can draw in a flash game changes only by their own draws.
    if (first.kind === 'WHEEL' || !state.value || state.value.refusal) await refresh()
  })

  function settle(answer: Answer) {
    const { outcome, drawsLeft, nextOpenTime } = answer
    drawId().close()
    readings++
    state.value = { ...state.value, drawsLeft, nextOpenTime, refusal: isSpent(answer) ? undefined : outcome }
    // Most of a rush is plain misses. Their answer says all, so they cost no second call.
    const plainMiss = first.kind === 'FLASH' && outcome === 'LOST' && drawsLeft !== 0 && !game.value.cooldownSeconds
    if (!plainMiss) void refresh()
  }

  async function checkIn() {
    try {
      await retry((signal) => api.post('/v1/games/{gameId}:checkIn', { path, signal }))
    } catch (error) {
      if (!hasReason(error, 'ALREADY_CHECKED_IN')) throw error // A retry meets its own first attempt.
    }
    await refresh()
  }

  async function exchange(offerId: string) {
    const id = requestIdOf(me.value?.id, first.id, offerId)
    const options = { path: { ...path, offerId }, body: { requestId: id.take() } }
    try {
      await retry((signal) => api.post('/v1/games/{gameId}/offers/{offerId}:exchange', { ...options, signal }))
      id.close()
    } finally {
      await refresh()
    }
  }

  return {
    get game() {
      return game.value
    },
    get playerId() {
      return me.value?.id
    },
    get state() {
      return state.value
    },
    get wallet() {
      return wallet.value
    },
    get unfinished() {
      return drawId().isOpen()
    },
    draw(onRetry) {
      const body = { requestId: drawId().take() }
      return retry((signal) => api.post('/v1/games/{gameId}/draws', { path, body, signal }), { attempts: 8, onRetry })
    },
    settle,
    checkIn,
    exchange,
  }
}
