<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Game } from './game'
import KindArt from './KindArt.vue'

defineProps<{ game: Game }>()
const { t } = useI18n()
</script>

<template>
  <div class="game-name">
    <KindArt :kind="game.kind" />
    <div>
      <RouterLink :to="`/games/${game.id}`">{{ game.title }}</RouterLink>
      <small class="muted">{{ t(`gameKind.${game.kind}`) }}</small>
    </div>
  </div>
</template>

<style scoped>
.game-name {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  overflow-wrap: anywhere;
}

a {
  color: inherit;
  font-weight: 600;
}

a:not(:hover) {
  text-decoration: none;
}

small {
  display: block;
}
</style>
