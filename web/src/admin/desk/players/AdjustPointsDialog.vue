<script setup lang="ts">
import { ElInput, ElRadio, ElRadioGroup } from 'element-plus'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { newRequestId } from '@/shared/api'
import { api } from '../../api/staff'
import FormField from '../../ui/FormField.vue'
import NumberInput from '../../ui/NumberInput.vue'
import TaskDialog from '../ui/TaskDialog.vue'

const { playerId } = defineProps<{ playerId: string }>()

const { t } = useI18n()

const requestId = newRequestId()
const sign = ref(1)
const points = ref<number>()
const note = ref('')

function adjust() {
  const body = { requestId, delta: String(sign.value * (points.value ?? 0)), note: note.value }
  return api.post('/v1/players/{playerId}/points:adjust', { path: { playerId }, body })
}
</script>

<template>
  <TaskDialog :title="t('desk.wallet.adjust')" :submit="adjust">
    <ElRadioGroup v-model="sign" :aria-label="t('desk.wallet.direction')">
      <ElRadio :value="1">{{ t('desk.wallet.give') }}</ElRadio>
      <ElRadio :value="-1">{{ t('desk.wallet.take') }}</ElRadio>
    </ElRadioGroup>
    <FormField path="delta" :label="t('desk.wallet.points')" required><NumberInput v-model="points" /></FormField>
    <FormField path="note" :label="t('desk.wallet.note')" :hint="t('desk.wallet.noteHint')"
      ><ElInput v-model="note"
    /></FormField>
  </TaskDialog>
</template>
