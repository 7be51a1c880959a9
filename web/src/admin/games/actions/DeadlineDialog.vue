<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { api } from '../../api/staff'
import FormDialog from '../../ui/FormDialog.vue'
import type { Game } from '../game'
import TimeField from '../TimeField.vue'
import { showWarnings } from '../warnings'

const { game } = defineProps<{ game: Game }>()
const emit = defineEmits<{ saved: []; close: [] }>()
const { t } = useI18n()

const deadline = ref(game.claimDeadline)

async function save() {
  const body = { claimDeadline: deadline.value ?? null }
  showWarnings(await api.patch('/v1/games/{id}', { path: { id: game.id }, body }))
  emit('saved')
}
</script>

<template>
  <FormDialog model-value :title="t('lifecycle.deadline')" :submit="save" @update:model-value="emit('close')">
    <TimeField
      v-model="deadline"
      path="claimDeadline"
      :zone="game.timeZone"
      :label="t('field.claimDeadline')"
      :hint="t('field.claimDeadlineHint')"
    />
  </FormDialog>
</template>
