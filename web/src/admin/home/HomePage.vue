<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { useI18n } from 'vue-i18n'
import { api } from '../api/staff'
import KindChoices from '../editor/KindChoices.vue'
import type { Game } from '../games/game'
import LinkButton from '../ui/LinkButton.vue'
import PageHeader from '../ui/PageHeader.vue'
import ResourceView from '../ui/ResourceView.vue'
import { useResource } from '../ui/useResource'
import AttentionPanel from './AttentionPanel.vue'
import GameCard from './GameCard.vue'

const { t } = useI18n()

const states: Game['state'][] = ['RUNNING', 'PAUSED', 'SCHEDULED', 'DRAFT']

async function readShelf(state: Game['state']) {
  const { games, nextPageToken } = await api.get('/v1/games', { query: { state, pageSize: 9 } })
  return { state, games, hasMore: nextPageToken !== '' }
}

const shelves = useResource(
  async () => (await Promise.all(states.map(readShelf))).filter(({ games }) => games.length > 0),
  { pollMs: 10_000 },
)
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('home.title')">
      <LinkButton to="/games/new" type="primary" :icon="Plus">{{ t('games.new') }}</LinkButton>
    </PageHeader>
    <AttentionPanel />
    <ResourceView v-slot="{ value }" :resource="shelves">
      <section v-for="{ state, games, hasMore } in value" :key="state" class="stack">
        <div class="row spread">
          <h2>{{ t(`home.shelves.${state}`) }}</h2>
          <RouterLink v-if="hasMore" :to="{ path: '/games', query: { state } }">{{ t('home.seeAll') }}</RouterLink>
        </div>
        <div class="shelf"><GameCard v-for="game in games" :key="game.id" :game /></div>
      </section>
      <section v-if="value.length === 0" class="stack">
        <h2>{{ t('home.nothingOn') }}</h2>
        <KindChoices />
      </section>
    </ResourceView>
  </div>
</template>

<style scoped>
section {
  margin-top: var(--space-3);
}

.shelf {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
  gap: var(--space-4);
}
</style>
