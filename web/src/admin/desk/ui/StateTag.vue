<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import StatusTag from '../../ui/StatusTag.vue'
import type { Tone } from '../../ui/tone'

/** A state of one name has one colour, whatever is in it. The rest are grey. */
const tones: Partial<Record<string, Tone>> = {
  ACTIVE: 'success',
  DELIVERED: 'success',
  RESOLVED: 'success',
  SENT: 'success',
  WON: 'primary',
  PENDING: 'primary',
  QUEUED: 'primary',
  RETRYING: 'primary',
  SENDING: 'primary',
  CLAIMED: 'warning',
  DISABLED: 'warning',
  PAUSED: 'warning',
  PARKED: 'danger',
}

/** `of` names the messages, under desk.states. */
defineProps<{ of: 'account' | 'hit' | 'notice' | 'message' | 'letter' | 'endpoint' | 'key'; state: string }>()

const { t } = useI18n()
</script>

<template>
  <StatusTag :tone="tones[state]">{{ t(`desk.states.${of}.${state}`) }}</StatusTag>
</template>
