<script setup lang="ts">
import { computed } from 'vue'
import { type GameLink, prizeOnStage, type Stage } from '../game'
import FinaleScene from './FinaleScene.vue'
import PrizeScene from './PrizeScene.vue'
import RollingScene from './RollingScene.vue'
import WelcomeScene from './WelcomeScene.vue'
import WinnersScene from './WinnersScene.vue'

const { stage } = defineProps<{ link: GameLink; stage: Stage; bannerUrl?: string }>()

const prizeScenes = { PRIZE: PrizeScene, ROLLING: RollingScene, WINNERS: WinnersScene }
const prize = computed(() => prizeOnStage(stage))
</script>

<template>
  <WelcomeScene v-if="stage.scene.phase === 'WELCOME'" :stage :banner-url />
  <FinaleScene v-else-if="stage.scene.phase === 'RESULTS'" :key="stage.logHash" :link :stage />
  <component :is="prizeScenes[stage.scene.phase]" v-else-if="prize" :key="stage.scene.poolHash" :stage :prize />
</template>
