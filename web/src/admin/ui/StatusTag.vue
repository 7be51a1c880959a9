<script setup lang="ts">
import { toneStyle, type Tone } from './tone'

const { tone = 'info' } = defineProps<{ tone?: Tone }>()
</script>

<template>
  <span class="status-tag" :style="toneStyle(tone)"><slot /></span>
</template>

<style scoped>
.status-tag {
  display: inline-block;
  padding: 0.125rem 0.6rem;
  border-radius: var(--radius-full);
  font-size: var(--text-xs);
  font-weight: 600;
  white-space: nowrap;
}
</style>
