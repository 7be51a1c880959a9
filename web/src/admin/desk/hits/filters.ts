import { DateTime } from 'luxon'
import type { Schemas } from '@/shared/api'

/** `query` is a whole externalId. `from` and `until` are days, such as 2027-02-05, and both count. */
export const noHitFilters = {
  query: '',
  playerId: '',
  prizeId: '',
  state: '' as Schemas['Hit.State'] | '',
  from: '',
  until: '',
}

type HitFilters = Partial<Omit<typeof noHitFilters, 'state'>> & { state?: Schemas['Hit.State'] }

/** Puts the filters as the list and the export both take them. Days are those of the game's zone, or else the viewer's. */
export function hitQuery({ query, from, until, ...ids }: HitFilters, zone: string) {
  const startOf = (day: string, daysLater = 0) =>
    DateTime.fromISO(day, { zone: zone || undefined })
      .plus({ days: daysLater })
      .startOf('day')
      .toISO() ?? day
  return { ...ids, externalId: query?.trim(), startTime: from && startOf(from), endTime: until && startOf(until, 1) }
}
