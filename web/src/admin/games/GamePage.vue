<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { api } from '../api/staff'
import PageHeader from '../ui/PageHeader.vue'
import ResourceView from '../ui/ResourceView.vue'
import { useResource } from '../ui/useResource'
import GameActions from './actions/GameActions.vue'
import { formatSpan } from './game'
import GameTags from './GameTags.vue'
import { tabsOf } from './tabs'

const { id } = defineProps<{ id: string }>()
const { t } = useI18n()

const resource = useResource(() => api.get('/v1/games/{id}', { path: { id } }), { pollMs: 5000 })
</script>

<template>
  <div class="stack">
    <ResourceView v-slot="{ value: game }" :resource>
      <PageHeader :title="game.title">
        <template #details>
          <div class="row muted">
            <GameTags :game />
            <span>{{ t(`gameKind.${game.kind}`) }} #{{ game.id }}</span>
            <span>{{ formatSpan(game) }}</span>
          </div>
        </template>
        <GameActions :game @changed="resource.reload" />
      </PageHeader>
      <nav :aria-label="t('games.sections')">
        <RouterLink v-for="{ to, label } in tabsOf(game)" :key="to" :to>{{ t(label) }}</RouterLink>
      </nav>
      <RouterView :game @changed="resource.reload" />
    </ResourceView>
  </div>
</template>

<style scoped>
nav {
  display: flex;
  gap: var(--space-5);
  overflow-x: auto;
  box-shadow: inset 0 -1px var(--line);
}

a {
  padding-block: var(--space-3);
  color: var(--ink-soft);
  font-weight: 500;
  outline-offset: -2px;
  text-decoration: none;
  white-space: nowrap;
}

a[aria-current] {
  box-shadow: inset 0 -2px;
  color: var(--brand);
}
</style>
