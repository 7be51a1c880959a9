<script setup lang="ts">
import { useI18n } from 'vue-i18n'

const { t } = useI18n()
</script>

<template>
  <p class="rehearsal">{{ t('rehearsal') }}</p>
</template>

<style scoped>
.rehearsal {
  flex: none;
  padding: 0.2em 0.9em;
  border: 0.12em dashed var(--night);
  border-radius: 0.4em;
  background: var(--amber);
  color: var(--night);
  font-weight: 800;
}
</style>
