<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useFailureText } from '../failure'
import EmptyCard from './EmptyCard.vue'

defineProps<{ failure: unknown }>()
defineEmits<{ retry: [] }>()

const { t } = useI18n()
const failureText = useFailureText()
</script>

<template>
  <EmptyCard role="alert" :title="t('shared.failed')" :text="failureText(failure)">
    <button type="button" class="button" @click="$emit('retry')">{{ t('shared.tryAgain') }}</button>
  </EmptyCard>
</template>
