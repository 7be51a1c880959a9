<script setup lang="ts">
import { usePageTitle } from '@/shared/ui/title'
import RehearsalMark from './RehearsalMark.vue'

const { title, caption } = defineProps<{ title: string; caption: string; rehearsal?: boolean }>()

usePageTitle(() => `${title} · ${caption}`)
</script>

<template>
  <div class="heading">
    <h1 class="page-title">{{ title }}</h1>
    <p>{{ caption }}</p>
    <RehearsalMark v-if="rehearsal" />
  </div>
</template>

<style scoped>
.heading {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
  padding-block: var(--space-3) var(--space-4);
  text-align: center;
}
</style>
