<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { ApiError, hasReason, type Schemas } from '@/shared/api'
import { useFailureText } from '@/shared/failure'
import type { Seat } from './seat'

const { seat, busy, refusal, timed, delay, failure } = defineProps<{
  seat: Seat
  busy: boolean
  refusal?: Schemas['Outcome']
  /** Whether a countdown follows. */
  timed: boolean
  delay: unknown
  failure: unknown
}>()

const { t } = useI18n()
const failureText = useFailureText()

const text = computed(() => {
  if (busy && delay) return t(hasReason(delay, 'NO_ANSWER') ? 'turn.slow' : 'turn.crowded')
  if (busy) return t('turn.drawing')
  if (failure && seat.unfinished)
    return failure instanceof ApiError && !failure.transient ? failureText(failure) : t('turn.unfinished')
  if (refusal) return t(timed ? `turn.wait.${refusal}` : `turn.refusal.${refusal}`)
  if (!seat.playerId) return t('turn.signIn')
  const left = seat.state?.drawsLeft
  return left === undefined ? t('turn.ready') : t(`turn.left.${seat.game.kind}`, left)
})
</script>

<template>
  <p class="status" role="status">{{ text }}</p>
</template>

<style scoped>
.status {
  font-size: 1.0625rem;
  font-weight: 600;
  text-align: center;
  text-wrap: balance;
}
</style>
