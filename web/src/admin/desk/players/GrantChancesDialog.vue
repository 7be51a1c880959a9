<script setup lang="ts">
import { ElInput } from 'element-plus'
import { reactive, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { newRequestId } from '@/shared/api'
import { api } from '../../api/staff'
import FormField from '../../ui/FormField.vue'
import NumberInput from '../../ui/NumberInput.vue'
import { games } from '../searches'
import SearchSelect from '../ui/SearchSelect.vue'
import TaskDialog from '../ui/TaskDialog.vue'

const { playerId } = defineProps<{ playerId: string }>()

const { t } = useI18n()

const gameId = ref('')
const body = reactive({ playerId, count: 1, note: '', requestId: newRequestId() })

const grant = () => api.post('/v1/games/{gameId}/chances:grant', { path: { gameId: gameId.value }, body })
</script>

<template>
  <TaskDialog :title="t('desk.wallet.grant')" :submit="grant" :disabled="!gameId">
    <FormField :label="t('gameKind.WHEEL')" required
      ><SearchSelect v-model="gameId" :source="games('WHEEL')"
    /></FormField>
    <FormField path="count" :label="t('desk.wallet.chances')" required
      ><NumberInput v-model="body.count" :blank="0"
    /></FormField>
    <FormField path="note" :label="t('desk.wallet.note')" :hint="t('desk.wallet.noteHint')"
      ><ElInput v-model="body.note"
    /></FormField>
  </TaskDialog>
</template>
