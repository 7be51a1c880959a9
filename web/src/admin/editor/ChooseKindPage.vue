<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import PageHeader from '../ui/PageHeader.vue'
import KindChoices from './KindChoices.vue'

const { t } = useI18n()
</script>

<template>
  <div class="stack">
    <PageHeader :title="t('games.new')" :hint="t('editor.chooseKind')" />
    <KindChoices />
  </div>
</template>
