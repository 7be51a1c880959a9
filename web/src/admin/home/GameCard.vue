<script setup lang="ts">
import { formatSpan, hasStarted, type Game } from '../games/game'
import GameName from '../games/GameName.vue'
import GameTags from '../games/GameTags.vue'
import GameFigures from './GameFigures.vue'

defineProps<{ game: Game }>()
</script>

<template>
  <article class="card stack">
    <div class="head"><GameName :game /><GameTags :game /></div>
    <GameFigures v-if="hasStarted(game)" :game />
    <small v-if="game.startTime" class="muted">{{ formatSpan(game) }}</small>
  </article>
</template>

<style scoped>
.head {
  display: grid;
  grid-template-columns: minmax(0, 1fr) min-content;
  align-items: start;
  gap: var(--space-2);
}
</style>
