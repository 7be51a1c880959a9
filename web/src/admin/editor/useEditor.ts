import { createInjectionState, useSessionStorage } from '@vueuse/core'
import { computed } from 'vue'
import { changes, isEmpty } from '../api/changes'
import { api, me } from '../api/staff'
import { hasStarted, type Game } from '../games/game'
import { showWarnings } from '../games/warnings'
import { useCatalogue } from '../products/useCatalogue'
import { editable, noId } from './draft'

const [provideEditor, injectEditor] = createInjectionState((saved: Game) => {
  // Edits outlast a reload of this tab, unless the game has been changed meanwhile.
  const key = ['flashdraw.editor', me.value?.id, saved.kind, saved.id, saved.version].join('.')
  const draft = useSessionStorage(key, editable(saved), { writeDefaults: false, listenToStorageChanges: false })
  const edits = computed(() => changes(editable(saved), draft.value))

  /** Returns the game's id. */
  async function save(): Promise<string> {
    if (saved.id === noId) return showWarnings(await api.post('/v1/games', { body: draft.value })).id
    if (!isEmpty(edits.value)) {
      showWarnings(await api.patch('/v1/games/{id}', { path: { id: saved.id }, body: edits.value }))
    }
    return saved.id
  }

  return {
    draft,
    started: hasStarted(saved),
    published: saved.state !== 'DRAFT',
    edited: computed(() => !isEmpty(edits.value)),
    catalogue: useCatalogue(() => draft.value.prizes.map(({ productId }) => productId)),
    save,
    forget: () => sessionStorage.removeItem(key),
  }
})

export { provideEditor }

/** The game that the surrounding editor holds. */
export const useEditor = () => injectEditor()!
