<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import EmptyCard from '@/shared/ui/EmptyCard.vue'
import { usePageTitle } from '@/shared/ui/title'

const { t } = useI18n()
usePageTitle(() => t('notFound.title'))
</script>

<template>
  <EmptyCard :title="t('notFound.title')" :text="t('notFound.text')">
    <RouterLink to="/play" class="button">{{ t('list.browse') }}</RouterLink>
  </EmptyCard>
</template>
