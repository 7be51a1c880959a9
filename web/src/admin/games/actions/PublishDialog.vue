<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { formatTime, formatZone } from '@/shared/format'
import { api } from '../../api/staff'
import FormDialog from '../../ui/FormDialog.vue'
import NoteBox from '../../ui/NoteBox.vue'
import type { Game } from '../game'
import { showWarnings } from '../warnings'

const { game } = defineProps<{ game: Game }>()
const emit = defineEmits<{ published: []; close: [] }>()
const { t } = useI18n()

const opening = computed(() => {
  const { kind, startTime = '', timeZone } = game
  if (kind === 'LIVE' || Date.parse(startTime) <= Date.now()) return t('lifecycle.opensNow')
  return t('lifecycle.opensAt', { time: `${formatTime(startTime, timeZone)} ${formatZone(timeZone, startTime)}` })
})

async function publish() {
  showWarnings(await api.post('/v1/games/{id}:publish', { path: { id: game.id } }))
  emit('published')
}
</script>

<template>
  <FormDialog
    model-value
    :title="t('lifecycle.publishTitle', { title: game.title })"
    :action="t('lifecycle.publish')"
    :submit="publish"
    @update:model-value="emit('close')"
  >
    <p>{{ opening }}</p>
    <p class="muted">{{ t(`editor.locked.${game.kind}`) }}</p>
    <NoteBox v-if="game.rehearsal" tone="warning">{{ t('field.rehearsalHint') }}</NoteBox>
  </FormDialog>
</template>
