import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'

/** The parts of a proof that tell of one entrant. docs/fairness.md specifies it; an empty field may be left out. */
export interface Proof {
  steps?: {
    roster?: { entrants?: { number: number; mark?: string; tickets?: number; absent?: boolean }[] }
    pick?: { round: number; prizeId: string; replaces?: number[]; winners?: number[] }
    voidRound?: number
  }[]
}

/** Where an entrant stands at the end of a proof. */
export interface Place {
  number: number
  /** 0 for somebody who was taken off the roster. */
  tickets: number
  absent: boolean
  wins: { round: number; prizeId: string; voided: boolean }[]
}

const markDigits = 32

export const isReceipt = (text: string) => /^[0-9a-f]{32} /.test(text)

/** Follows the holder of a receipt through a proof, if they are in it. */
export function findPlace({ steps = [] }: Proof, receipt: string): Place | undefined {
  const mark = bytesToHex(sha256(utf8ToBytes(receipt))).slice(0, markDigits)
  const number = steps.flatMap(({ roster }) => roster?.entrants ?? []).find((each) => each.mark === mark)?.number
  if (number === undefined) return undefined

  const place: Place = { number, tickets: 0, absent: false, wins: [] }
  const voidWins = (round: number) => place.wins.forEach((win) => (win.voided ||= win.round === round))
  for (const { roster, pick, voidRound } of steps) {
    const entry = roster?.entrants?.find((each) => each.number === number)
    if (entry) Object.assign(place, { tickets: entry.tickets ?? 0, absent: entry.absent ?? false })
    if (voidRound) voidWins(voidRound)
    if (pick?.replaces?.includes(number)) {
      voidWins(pick.round)
      place.absent = true
    }
    if (pick?.winners?.includes(number)) place.wins.push({ round: pick.round, prizeId: pick.prizeId, voided: false })
  }
  return place
}
