<script setup lang="ts">
/** A cell's main line, which may be a link, over a quieter one. */
defineProps<{ text?: string; to?: string; note?: string }>()
</script>

<template>
  <div v-if="text || $slots.default">
    <RouterLink v-if="to" :to>{{ text }}</RouterLink>
    <slot v-else>{{ text }}</slot>
  </div>
  <small v-if="note" class="muted">{{ note }}</small>
</template>

<style scoped>
small {
  display: block;
  font-size: var(--text-xs);
}
</style>
