<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { publicApi } from '@/shared/api'
import type { Game } from '../games/game'
import PagePanel from '../ui/PagePanel.vue'
import ResourceView from '../ui/ResourceView.vue'
import { useResource } from '../ui/useResource'
import SharedLink from './SharedLink.vue'

defineProps<{ game: Game }>()
const { t } = useI18n()

// Staff may reach the console at an address that players cannot.
const options = useResource(() => publicApi.get('/v1/signInOptions'))
</script>

<template>
  <PagePanel :title="t('links.play')" :hint="t('links.playHint')">
    <ResourceView v-slot="{ value }" :resource="options">
      <SharedLink :url="`${value.publicUrl}/play/${game.id}`" :label="t('links.play')" />
    </ResourceView>
  </PagePanel>
</template>
