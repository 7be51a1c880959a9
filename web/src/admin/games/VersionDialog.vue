<script setup lang="ts">
import { ElDialog } from 'element-plus'
import { useI18n } from 'vue-i18n'
import { api } from '../api/staff'
import ResourceView from '../ui/ResourceView.vue'
import { useResource } from '../ui/useResource'
import GameSummary from './summary/GameSummary.vue'

const { gameId, version } = defineProps<{ gameId: string; version: string }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()

const resource = useResource(() => api.get('/v1/games/{gameId}/versions/{version}', { path: { gameId, version } }))
</script>

<template>
  <ElDialog
    model-value
    append-to-body
    width="60rem"
    :title="t('versions.numbered', { version })"
    @close="emit('close')"
  >
    <ResourceView v-slot="{ value: { game } }" :resource>
      <GameSummary v-if="game" :game />
    </ResourceView>
  </ElDialog>
</template>
