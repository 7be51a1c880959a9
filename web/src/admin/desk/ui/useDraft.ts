import { reactive } from 'vue'

/**
 * Holds a form's fields, which start blank or as they are stored.
 * Sending only the changes keeps what a colleague has changed meanwhile in the other fields.
 */
export function useDraft<Fields extends object>(blank: Fields, stored?: NoInfer<Partial<Fields>>) {
  const names = Object.keys(blank) as (keyof Fields)[]
  const start = Object.fromEntries(names.map((name) => [name, stored?.[name] ?? blank[name]])) as Fields
  const draft = reactive({ ...start }) as Fields

  function changes() {
    const changed = names.filter((name) => JSON.stringify(draft[name]) !== JSON.stringify(start[name]))
    return Object.fromEntries(changed.map((name) => [name, draft[name]])) as Partial<Fields>
  }

  return { draft, changes }
}
