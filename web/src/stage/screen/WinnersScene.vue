<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { formatNumber } from '@/shared/format'
import { peopleOf, type Prize, type Stage } from '../game'
import ConfettiFall from './ConfettiFall.vue'
import PoolSeal from './PoolSeal.vue'
import PrizeHeading from './PrizeHeading.vue'
import WinnerWall from './WinnerWall.vue'

const { stage } = defineProps<{ stage: Stage; prize: Prize }>()

// The server puts no more than this on stage.
const mostShown = 1000

const { t } = useI18n()
const people = computed(() => peopleOf(stage.winners))
</script>

<template>
  <section class="scene winners">
    <PrizeHeading :prize />
    <template v-if="people.length">
      <ConfettiFall />
      <WinnerWall class="scene-fill" :people>
        <span>{{ t('round', { round: stage.scene.roundId }) }}</span>
        <span v-if="people.length === mostShown">{{
          t('screen.firstWinners', { count: formatNumber(mostShown) })
        }}</span>
        <span v-else>{{ t('winnerCount', people.length) }}</span>
        <span v-if="stage.winners[0]?.manual">{{ t('manual') }}</span>
      </WinnerWall>
      <PoolSeal :scene="stage.scene" />
    </template>
    <p v-else>{{ t('screen.voided') }}</p>
  </section>
</template>

<style scoped>
.winners {
  isolation: isolate;
  gap: calc(0.8 * var(--u));
}
</style>
