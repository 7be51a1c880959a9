<script setup lang="ts">
import QrCode from '@/shared/QrCode.vue'

defineProps<{ url: string; label: string }>()
</script>

<template>
  <a class="scan-card" :href="url" target="_blank">
    <QrCode :text="url" :label aria-hidden="true" />
    {{ label }}
  </a>
</template>

<style scoped>
.scan-card {
  display: grid;
  flex: none;
  padding: 0.3em 0.3em 0.7em;
  border-radius: 0.8em;
  background: #fff;
  color: var(--ink);
  font-weight: 700;
  text-decoration: none;
}
</style>
