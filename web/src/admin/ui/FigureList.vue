<script setup lang="ts">
import { formatNumber } from '@/shared/format'

/** A figure without a count is left out. */
defineProps<{ figures: [label: string, count: string | number | undefined][] }>()
</script>

<template>
  <dl>
    <template v-for="[label, count] in figures" :key="label">
      <div v-if="count !== undefined">
        <dt class="muted">{{ label }}</dt>
        <dd>{{ formatNumber(count) }}</dd>
      </div>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--column, 8rem), 1fr));
  gap: var(--space-4);
}

dd {
  font-size: var(--figure-size, var(--text-2xl));
  font-variant-numeric: tabular-nums;
  font-weight: 650;
  letter-spacing: -0.02em;
  line-height: 1.25;
}
</style>
