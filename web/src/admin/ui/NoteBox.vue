<script setup lang="ts">
import { toneStyle, type Tone } from './tone'

const { tone = 'primary' } = defineProps<{ tone?: Tone }>()
</script>

<template>
  <div class="note-box" :style="toneStyle(tone)"><slot /></div>
</template>

<style scoped>
.note-box {
  padding: var(--space-3) var(--space-4);
  border-radius: var(--radius-sm);
  overflow-wrap: anywhere;
}
</style>
