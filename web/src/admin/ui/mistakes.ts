import { computed, inject, onScopeDispose, provide, shallowReactive, type InjectionKey, type Ref } from 'vue'
import { ApiError, type Violation } from '@/shared/api'

type Field = () => string | undefined

const key: InjectionKey<{ fields: Set<Field>; at: (path?: string) => Violation[] }> = Symbol('mistakes')

/** Picks the path that is most of a violation's field: "game.prizes[0].groups[2]" belongs to "prizes[0].groups". */
function ownerOf({ field }: Violation, paths: string[]): string | undefined {
  const spellings = [`.${field}`, `.${field.replace(/\[\d+\]$/, '')}`]
  return paths
    .filter((path) => spellings.some((spelling) => spelling.endsWith(`.${path}`)))
    .sort((a, b) => b.length - a.length)[0]
}

/** Hands a form's error out to its fields. Returns the violations that none of them shows. */
export function provideMistakes(error: Ref<unknown>) {
  const fields = shallowReactive(new Set<Field>())
  const placed = computed(() => {
    if (!(error.value instanceof ApiError)) return []
    const paths = [...fields].flatMap((field) => field() ?? [])
    return error.value.violations.map((violation) => ({ ...violation, owner: ownerOf(violation, paths) }))
  })
  provide(key, { fields, at: (path) => placed.value.filter(({ owner }) => path && owner === path) })
  return computed(() => placed.value.filter(({ owner }) => !owner))
}

/** Returns what the server found wrong with one field of the surrounding form. */
export function useMistakes(path: Field) {
  const form = inject(key, undefined)
  form?.fields.add(path)
  onScopeDispose(() => form?.fields.delete(path))
  return computed(() => form?.at(path()) ?? [])
}
