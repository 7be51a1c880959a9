<script setup lang="ts">
import logo from '@/shared/logo.svg'
</script>

<template>
  <span class="brand-mark"><img :src="logo" alt="" width="28" height="28" />flashdraw</span>
</template>

<style scoped>
.brand-mark {
  display: inline-flex;
  align-items: center;
  gap: var(--space-2);
  font-size: var(--text-lg);
  font-weight: 700;
  letter-spacing: -0.02em;
}
</style>
