<script setup lang="ts">
import { useI18n } from 'vue-i18n'

const { t } = useI18n()
</script>

<template>
  <p class="mark" role="status">
    <span class="visually-hidden">{{ t('shared.loading') }}</span>
  </p>
</template>

<style scoped>
.mark {
  width: 2.5rem;
  height: 2.5rem;
  margin: 30vh auto;
  border: 3px solid var(--veil-line);
  border-top-color: currentcolor;
  border-radius: 50%;
  animation: turn 0.8s linear infinite;
}

@keyframes turn {
  to {
    rotate: 1turn;
  }
}
</style>
