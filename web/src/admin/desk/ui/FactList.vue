<script setup lang="ts">
/** Facts without a text are left out. */
defineProps<{ facts: [label: string, text: string | undefined][] }>()
</script>

<template>
  <dl>
    <div v-for="[label, text] in facts.filter(([, text]) => text)" :key="label">
      <dt class="muted">{{ label }}</dt>
      <dd>{{ text }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 13rem), 1fr));
  gap: var(--space-3) var(--space-5);
}

dt {
  font-size: var(--text-xs);
}

dd {
  font-weight: 500;
  overflow-wrap: anywhere;
}
</style>
