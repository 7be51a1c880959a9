import { useEventListener } from '@vueuse/core'

/** Listens to the space bar, the arrow keys and a presenter's clicker, which sends Page Down and Page Up. */
export function useClicker(forward: () => void, back: () => void) {
  // For each key, what it does, and the controls that need it for themselves.
  const keys: Record<string, [action: () => void, keptBy?: string]> = {
    ' ': [forward, 'button'],
    PageDown: [forward],
    PageUp: [back],
    ArrowRight: [forward, 'input, select'],
    ArrowLeft: [back, 'input, select'],
  }

  useEventListener('keydown', (event) => {
    const binding = keys[event.key]
    if (!binding || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return
    const [action, keptBy] = binding
    if ((keptBy && (event.target as Element).closest(keptBy)) || document.querySelector('dialog[open]')) return
    event.preventDefault()
    if (!event.repeat) action()
  })
}
