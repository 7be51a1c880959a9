import { h, shallowRef, type Component } from 'vue'

/**
 * Shows one dialog at a time, wherever the page puts DialogOutlet. Each is made anew, so nothing that was typed for one
 * row, and no requestId, is left for the next. A dialog's root is a TaskDialog, to which the listeners fall through.
 */
export function useDialog(onDone?: () => unknown) {
  const shown = shallowRef<{ dialog: Component; props: object; key: symbol }>()

  function showDialog<Props extends object>(dialog: new () => { $props: Props }, props: NoInfer<Props>) {
    shown.value = { dialog, props, key: Symbol() }
  }

  function DialogOutlet() {
    if (!shown.value) return null
    const { dialog, props, key } = shown.value
    // A dialog that has opened another must not close that one.
    const onClose = () => shown.value?.key === key && (shown.value = undefined)
    return h(dialog, { ...props, key, onDone, onClose })
  }

  return { showDialog, DialogOutlet }
}
