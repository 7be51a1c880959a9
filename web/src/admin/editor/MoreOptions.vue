<script setup lang="ts">
import { useI18n } from 'vue-i18n'

const { t } = useI18n()
</script>

<template>
  <details>
    <summary class="muted">{{ t('editor.moreOptions') }}</summary>
    <div class="stack"><slot /></div>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  cursor: pointer;
}

.stack {
  margin-top: var(--space-4);
}
</style>
