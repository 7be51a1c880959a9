import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'
import { api } from '../../api/staff'
import { useResource } from '../../ui/useResource'
import { joined } from '../names'

export type Template = Schemas['Template']

export const useTemplates = () => useResource(async () => (await api.get('/v1/templates')).templates)

export function useTemplateName() {
  const { t } = useI18n()
  return ({ purpose, channel, language }: Template) =>
    joined(t(`desk.purposes.${purpose}`), t(`desk.channels.${channel}`), t(`desk.templates.languages.${language}`))
}
