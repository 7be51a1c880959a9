import type { Input } from '@/shared/api'

/** The body of a PATCH: only what was edited, so that it undoes no change that a colleague made meanwhile. */
export function changes<T extends object>(before: T, after: T): Input<T> {
  const fields = Object.keys({ ...before, ...after }) as (keyof T)[]
  const edited = fields.filter((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]))
  return Object.fromEntries(edited.map((field) => [field, after[field] ?? null])) as Input<T>
}

export const isEmpty = (body: object) => Object.keys(body).length === 0
