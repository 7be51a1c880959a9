<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Prize } from '../game'
import { useTierName } from '../tier'
import type { Cue } from './order'

const { cues, place, prizes } = defineProps<{ cues: Cue[]; place: number; prizes: Prize[] }>()
const emit = defineEmits<{ choose: [cue?: Cue] }>()

const { t } = useI18n()
const tierName = useTierName()
const chosen = computed({ get: () => place, set: (index) => emit('choose', cues[index]) })

function nameOf({ phase, prizeId, roundId }: Cue) {
  const prize = prizes.find(({ id }) => id === prizeId)
  if (!prize) return t(phase === 'WELCOME' ? 'host.welcome' : 'results.title')
  return `${phase === 'WINNERS' ? t('round', { round: roundId }) : tierName(prize)} · ${prize.name}`
}
</script>

<template>
  <select v-model="chosen" :aria-label="t('host.goTo')">
    <option v-for="(each, index) in cues" :key="index" :value="index">{{ nameOf(each) }}</option>
  </select>
</template>
