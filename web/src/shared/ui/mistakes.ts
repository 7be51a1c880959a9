import { ApiError } from '../api'

/** Whether the server refused any of these fields of a form. */
export const refuses = (failure: unknown, ...fields: string[]) =>
  failure instanceof ApiError && failure.violations.some(({ field }) => fields.includes(field))
