<script setup lang="ts">
/** A fact without a value is left out. */
defineProps<{ facts: [label: string, value: string | false | undefined][] }>()
</script>

<template>
  <dl>
    <template v-for="[label, value] in facts.filter(([, value]) => value)" :key="label">
      <dt class="muted">{{ label }}</dt>
      <dd>{{ value }}</dd>
    </template>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: fit-content(55%) minmax(0, 1fr);
  gap: var(--space-2) var(--space-5);
}

dd {
  font-variant-numeric: tabular-nums;
  white-space: pre-line;
}
</style>
