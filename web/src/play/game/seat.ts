import type { Schemas } from '@/shared/api'

export type Game = Schemas['Game']
export type Prize = Schemas['Prize']
export type Answer = Schemas['DrawResponse']
export type Wallet = Pick<Schemas['WheelPage'], 'points' | 'checkedIn' | 'offers'>

/** Whether a draw was spent. Any other outcome is a refusal. */
export const isSpent = ({ outcome }: Answer) => outcome === 'WON' || outcome === 'LOST'

/** One player's place at one game: all that the page shows and does. The editor's preview has a pretend one. */
export interface Seat {
  readonly game: Game
  /** Absent until somebody signs in. */
  readonly playerId?: string
  readonly state?: Partial<Schemas['PlayerState']>
  /** Only on a wheel. */
  readonly wallet?: Wallet
  /** Whether a draw was sent whose answer has not been shown. */
  readonly unfinished: boolean
  /** Makes a draw, or asks for the unfinished one again. */
  draw(onRetry: (failure: unknown) => void): Promise<Answer>
  /** Finishes a draw, once its answer is on the screen. */
  settle(answer: Answer): void
  checkIn(): Promise<void>
  exchange(offerId: string): Promise<void>
}

/** The envelope or the wheel. */
export interface Board {
  /** Keeps the player in suspense until the answer has come, and then shows it. */
  perform(answer: Promise<Answer>): Promise<void>
}
