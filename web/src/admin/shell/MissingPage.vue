<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import EmptyState from '../ui/EmptyState.vue'
import PageHeader from '../ui/PageHeader.vue'

const { t } = useI18n()
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('shell.missing')" />
    <EmptyState class="card" :text="t('shell.missingHint')">
      <RouterLink to="/">{{ t('shell.backHome') }}</RouterLink>
    </EmptyState>
  </div>
</template>
