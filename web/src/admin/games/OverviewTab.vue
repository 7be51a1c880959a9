<script setup lang="ts">
import { defineAsyncComponent } from 'vue'
import { useI18n } from 'vue-i18n'
import NoteBox from '../ui/NoteBox.vue'
import type { Game } from './game'
import GameSummary from './summary/GameSummary.vue'

const GameDashboard = defineAsyncComponent(() => import('../dashboard/GameDashboard.vue'))

defineProps<{ game: Game }>()
const emit = defineEmits<{ changed: [] }>()
const { t } = useI18n()
</script>

<template>
  <div v-if="game.state === 'DRAFT'" class="stack">
    <NoteBox>{{ t(game.kind === 'LIVE' ? 'games.liveDraftHint' : 'games.draftHint') }}</NoteBox>
    <GameSummary :game />
  </div>
  <GameDashboard v-else :game @changed="emit('changed')" />
</template>
