<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Game } from './seat'
import { gameTerms } from './terms'

defineProps<{ game: Game }>()

const { t } = useI18n()
</script>

<template>
  <section class="rules card stack">
    <h2 class="card-title">{{ t('game.rules') }}</h2>
    <dl>
      <template v-for="[heading, lines] in gameTerms(t, game)" :key="heading">
        <dt class="soft">{{ t(`terms.heading.${heading}`) }}</dt>
        <dd>
          <p v-for="line in lines" :key="line">{{ line }}</p>
        </dd>
      </template>
    </dl>
    <p v-if="game.rulesText" class="text">{{ game.rulesText }}</p>
    <details v-if="game.commitment" class="soft">
      <summary>{{ t('terms.fair') }}</summary>
      <p>{{ t('terms.commitment') }}</p>
      <p>
        <code>{{ game.commitment }}</code>
      </p>
      <a class="link" :href="`/v1/games/${game.id}/proof`">{{ t('terms.proof') }}</a>
    </details>
  </section>
</template>

<style scoped>
.rules {
  font-size: var(--text-sm);
}

dl {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: var(--space-4);
}

dd {
  display: grid;
  gap: var(--space-2);
}

.text,
details {
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
}

.text {
  white-space: pre-wrap;
}

summary {
  cursor: pointer;
}

details p {
  margin-block: var(--space-2);
}

code {
  font: var(--text-xs) var(--font-mono);
}
</style>
