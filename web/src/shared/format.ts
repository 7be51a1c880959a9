import { locale } from './language'

/** An RFC 3339 time, or milliseconds since 1970. */
export type Time = string | number | Date

/** Shows a time on the clock of a game's zone, or else on the viewer's. A missing time shows as nothing. */
export function formatTime(
  time: Time | undefined,
  zone?: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: 'medium', timeStyle: 'short' },
): string {
  if (!time) return ''
  return new Date(time).toLocaleString(locale.value, { hourCycle: 'h23', timeZone: zone || undefined, ...style })
}

/** Names a zone by its offset at a time, such as "GMT+8". */
export function formatZone(zone: string, time: Time = Date.now()): string {
  const format = new Intl.DateTimeFormat(locale.value, { timeZone: zone || undefined, timeZoneName: 'shortOffset' })
  return format.formatToParts(new Date(time)).find((part) => part.type === 'timeZoneName')?.value ?? zone
}

/** Groups the digits of a count. The API sends 64-bit ones as strings. */
export const formatNumber = (count: number | string) =>
  (typeof count === 'string' ? BigInt(count) : count).toLocaleString(locale.value)

/** Shows a share from 0 to 1 as a percentage. A tiny one never rounds to 0, nor a near certainty to 100. */
export function formatOdds(share: number): string {
  const digits = share > 0.99 ? { maximumFractionDigits: 8 } : { maximumSignificantDigits: 4 }
  return share.toLocaleString(locale.value, { style: 'percent', ...digits })
}
