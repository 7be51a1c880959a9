import { useI18n } from 'vue-i18n'
import { useAction } from '../../ui/useAction'
import { useConfirm } from '../../ui/useConfirm'

/**
 * Returns the ways to make a call from a button. A failure reloads too, since it often means that the page is stale.
 * A question is a message key that has a title, a message and an action, which may all use {name}.
 */
export function useCommand(reload: () => unknown) {
  const { t } = useI18n()
  const confirm = useConfirm()
  const { busy, run } = useAction()

  async function command(call: () => Promise<unknown>) {
    if (busy.value) return
    await run(call, t('desk.done'))
    reload()
  }

  async function askThen(question: string, name: string, call: () => Promise<unknown>) {
    const text = (part: string) => t(`${question}.${part}`, { name })
    if (await confirm({ title: text('title'), message: text('message'), action: text('action') })) await command(call)
  }

  return { command, askThen }
}
