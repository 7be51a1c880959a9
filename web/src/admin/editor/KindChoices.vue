<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { gameKinds } from '../games/game'
import KindArt from '../games/KindArt.vue'

const { t } = useI18n()
</script>

<template>
  <div class="fields">
    <RouterLink v-for="kind in gameKinds" :key="kind" :to="`/games/new/${kind.toLowerCase()}`" class="card stack">
      <KindArt :kind />
      <strong>{{ t(`gameKind.${kind}`) }}</strong>
      <span class="muted">{{ t(`editor.kinds.${kind}`) }}</span>
    </RouterLink>
  </div>
</template>

<style scoped>
a {
  --art-size: 4rem;
  gap: var(--space-3);
  color: inherit;
  text-decoration: none;
}

a:hover {
  border-color: var(--brand);
  box-shadow: var(--shadow-sm);
}

strong {
  font-size: var(--text-lg);
}
</style>
