import { ElMessageBox } from 'element-plus'
import { useI18n } from 'vue-i18n'

interface Question {
  title: string
  /** What will follow, and whether it can be undone. */
  message: string
  /** The text of the button that goes ahead. */
  action: string
}

/** Returns a function that asks before something destructive, and tells whether to go ahead. */
export function useConfirm() {
  const { t } = useI18n()
  return ({ title, message, action }: Question) =>
    ElMessageBox.confirm(message, title, {
      confirmButtonText: action,
      cancelButtonText: t('common.cancel'),
      autofocus: false, // A stray Enter must not confirm.
    }).then(
      () => true,
      () => false,
    )
}
