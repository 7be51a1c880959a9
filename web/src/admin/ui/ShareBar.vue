<script setup lang="ts">
/** It only illustrates a figure that stands beside it. */
defineProps<{ share: number }>()
</script>

<template>
  <div class="share-bar"><div :style="{ width: `${Math.min(share || 0, 1) * 100}%` }" /></div>
</template>

<style scoped>
.share-bar {
  min-width: 4rem;
  overflow: hidden;
  border-radius: var(--radius-full);
  background: var(--line);
}

.share-bar > div {
  height: 0.375rem;
  background: var(--brand);
  transition: width 0.3s;
}
</style>
