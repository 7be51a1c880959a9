<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import EmptyCard from '@/shared/ui/EmptyCard.vue'

const { t } = useI18n()
</script>

<template>
  <EmptyCard :title="t('badLink.title')" :text="t('badLink.text')"><slot /></EmptyCard>
</template>
