<script setup lang="ts">
import { ElInput, ElSelect } from 'element-plus'
import { reactive, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { api } from '../../api/staff'
import FailureNote from '../../ui/FailureNote.vue'
import FormField from '../../ui/FormField.vue'
import { useResource } from '../../ui/useResource'
import { games } from '../searches'
import SearchSelect from '../ui/SearchSelect.vue'
import TaskDialog from '../ui/TaskDialog.vue'

const { playerId } = defineProps<{ playerId: string }>()

const { t } = useI18n()

const gameId = ref('')
const body = reactive({ playerId, action: '', requestId: '' })
const actions = useResource(listActions, { watch: gameId })

async function listActions() {
  body.action = ''
  if (!gameId.value) return []
  const { wheel } = await api.get('/v1/games/{id}', { path: { id: gameId.value } })
  return wheel?.actions.map(({ name }) => ({ value: name, label: name }))
}

const report = () => api.post('/v1/games/{gameId}/actions:report', { path: { gameId: gameId.value }, body })
</script>

<template>
  <TaskDialog :title="t('desk.wallet.report')" :hint="t('desk.wallet.reportHint')" :submit="report" :disabled="!gameId">
    <FormField :label="t('gameKind.WHEEL')" required
      ><SearchSelect v-model="gameId" :source="games('WHEEL')"
    /></FormField>
    <FailureNote v-if="actions.error" :error="actions.error" />
    <FormField path="action" :label="t('desk.wallet.action')" required>
      <ElSelect v-model="body.action" :options="actions.value" :disabled="!gameId" />
    </FormField>
    <FormField path="requestId" :label="t('desk.wallet.reference')" :hint="t('desk.wallet.referenceHint')" required>
      <ElInput v-model="body.requestId" />
    </FormField>
  </TaskDialog>
</template>
