<script setup lang="ts">
defineProps<{ title?: string; hint?: string }>()
</script>

<template>
  <section class="card stack">
    <div v-if="title || $slots.actions" class="row spread">
      <div class="words">
        <h2 v-if="title">{{ title }}</h2>
        <p v-if="hint" class="muted">{{ hint }}</p>
      </div>
      <div v-if="$slots.actions" class="row"><slot name="actions" /></div>
    </div>
    <slot />
  </section>
</template>

<style scoped>
.words {
  display: grid;
  flex: 1 1 10rem;
  gap: var(--space-1);
  overflow-wrap: anywhere;
}
</style>
