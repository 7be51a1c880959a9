<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import NoteBox from '../ui/NoteBox.vue'
import PagePanel from '../ui/PagePanel.vue'
import ResourceView from '../ui/ResourceView.vue'
import { toneStyle } from '../ui/tone'
import { useResource } from '../ui/useResource'
import { findConcerns } from './attention'

const { t } = useI18n()

const resource = useResource(findConcerns, { pollMs: 60_000 })
</script>

<template>
  <PagePanel :title="t('attention.title')">
    <ResourceView v-slot="{ value: { concerns, complete } }" :resource>
      <ul v-if="concerns.length > 0" class="plain-list">
        <li v-for="({ kind, tone, to, count, name }, at) in concerns" :key="at">
          <RouterLink :to :style="toneStyle(tone)">{{ t(`attention.${kind}`, { amount: count, name }) }}</RouterLink>
        </li>
      </ul>
      <NoteBox v-if="!complete" tone="warning">{{ t('attention.incomplete') }}</NoteBox>
      <p v-else-if="concerns.length === 0" class="muted">{{ t('attention.none') }}</p>
    </ResourceView>
  </PagePanel>
</template>

<style scoped>
ul {
  display: grid;
  gap: var(--space-2);
}

a {
  display: flex;
  justify-content: space-between;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-sm);
  font-weight: 500;
  overflow-wrap: anywhere;
  text-decoration: none;
}

a::after {
  content: '→' / '';
}
</style>
