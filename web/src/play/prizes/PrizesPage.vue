<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import EmptyCard from '@/shared/ui/EmptyCard.vue'
import { usePageTitle } from '@/shared/ui/title'
import { session, signInAsked } from '../account/session'
import AccountCard from './AccountCard.vue'
import DeliveryList from './DeliveryList.vue'

defineProps<{ hitId?: string }>()

const { t } = useI18n()
const { me } = session
usePageTitle(() => t('prizes.title'))
</script>

<template>
  <div :key="me?.id" class="stack narrow">
    <h1 class="page-title">{{ t('prizes.title') }}</h1>
    <template v-if="me">
      <AccountCard :me />
      <DeliveryList :hit-id />
    </template>
    <EmptyCard v-else :title="t('prizes.signIn')">
      <button type="button" class="button" @click="signInAsked = true">{{ t('signIn.submit') }}</button>
    </EmptyCard>
  </div>
</template>

<style scoped>
h1 {
  margin-block: var(--space-4);
  text-align: center;
}
</style>
