<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Game } from '../games/game'
import PagePanel from '../ui/PagePanel.vue'
import SharedLink from './SharedLink.vue'

const { game } = defineProps<{ game: Game }>()
const { t } = useI18n()

const url = `${location.origin}/play/${game.id}`
</script>

<template>
  <PagePanel :title="t('links.play')" :hint="t('links.playHint')">
    <SharedLink :url :label="t('links.play')" />
  </PagePanel>
</template>
