<script setup lang="ts">
import PrizeArt from '@/shared/ui/PrizeArt.vue'
import type { Prize } from '../game'
import { useTierName } from '../tier'

defineProps<{ prize: Prize }>()

const tierName = useTierName()
</script>

<template>
  <h2>
    <PrizeArt :image-url="prize.imageUrl" />
    <span class="scene-gold">{{ tierName(prize) }}</span>
    <span class="name">{{ prize.name }}</span>
  </h2>
</template>

<style scoped>
h2 {
  --art-size: 1.3em;
  display: flex;
  align-items: center;
  gap: 0.5em;
  max-width: 100%;
  font-size: calc(3 * var(--u));
  white-space: nowrap;
}

.name {
  overflow: hidden;
  text-overflow: ellipsis;
}
</style>
