import type { Schemas } from '@/shared/api'
import type { Seat } from './seat'

/** Why a player cannot draw now, and until when, if that is known. */
export interface Gate {
  refusal?: Schemas['Outcome']
  untilMs?: number
}

const ms = (time: string | undefined) => (time ? Date.parse(time) : undefined)

/** A wait ends by the clock alone. Nobody asks the server first, at the very moment when everybody draws. */
export function gateOf({ game, state }: Seat, nowMs: number): Gate {
  if (game.state === 'ENDED' || nowMs >= (ms(game.endTime) ?? Infinity)) return { refusal: 'ENDED' }
  const gate = state ? playerGate(state) : publicGate(game)
  return nowMs >= (gate.untilMs ?? Infinity) ? {} : gate
}

const playerGate = ({ refusal, nextDrawTime, nextOpenTime }: NonNullable<Seat['state']>): Gate => ({
  refusal,
  untilMs: ms(refusal === 'TOO_SOON' ? nextDrawTime : nextOpenTime),
})

const publicGate = ({ state, startTime }: Seat['game']): Gate =>
  state === 'PAUSED' ? { refusal: 'PAUSED' } : { refusal: 'NOT_STARTED', untilMs: ms(startTime) ?? 0 }
