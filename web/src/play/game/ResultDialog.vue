<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { formatNumber } from '@/shared/format'
import ModalDialog from '@/shared/ui/ModalDialog.vue'
import PrizeArt from '@/shared/ui/PrizeArt.vue'
import type { Answer, Game } from './seat'

const { game, answer } = defineProps<{ game: Game; answer: Answer }>()
defineEmits<{ close: [] }>()

const { t } = useI18n()
const hit = computed(() => answer.hit)
const prize = computed(() => game.prizes.find(({ id }) => id === hit.value?.prizeId))
const delivered = computed(() => !!hit.value?.id && !game.rehearsal)
const collectable = computed(() => delivered.value && hit.value?.points === undefined)
</script>

<template>
  <ModalDialog :title="t(hit ? 'result.won' : 'result.lost')" aria-describedby="result" @close="$emit('close')">
    <div class="halo" :class="{ won: hit }">
      <PrizeArt :kind="hit ? prize?.productKind : 'MISS'" :image-url="prize?.imageUrl" />
    </div>
    <div id="result" class="words">
      <template v-if="hit">
        <p v-if="prize?.tierName" class="tag">{{ prize.tierName }}</p>
        <p class="name">{{ hit.name }}</p>
        <p v-if="delivered && hit.points !== undefined">
          {{ t('result.points', { points: formatNumber(hit.points) }) }}
        </p>
      </template>
      <p v-else>{{ t('result.thanks') }}</p>
      <p v-if="!hit && answer.drawsLeft !== undefined" class="soft">
        {{ t(`turn.left.${game.kind}`, answer.drawsLeft) }}
      </p>
    </div>
    <RouterLink v-if="collectable" :to="{ path: '/play/prizes', query: { hit: hit?.id } }" class="button">
      {{ t('result.collect') }}
    </RouterLink>
    <button type="button" class="button" :class="{ quiet: collectable }" @click="$emit('close')">
      {{ t('result.back') }}
    </button>
  </ModalDialog>
</template>

<style scoped>
.halo {
  --art-size: 6.5rem;
  position: relative;
  display: grid;
  place-items: center;
  height: 9rem;
  isolation: isolate;
}

.won::before {
  position: absolute;
  z-index: -1;
  width: 13rem;
  height: 13rem;
  background: repeating-conic-gradient(var(--gold) 0 12deg, transparent 12deg 30deg);
  content: '';
  mask: radial-gradient(closest-side, #000 30%, transparent);
  animation: shine 1.5s ease-out;
}

.words {
  display: grid;
  justify-items: center;
  gap: var(--space-1);
  text-align: center;
}

.name {
  color: var(--accent);
  font-size: var(--text-xl);
  font-weight: 700;
  line-height: 1.25;
}

@keyframes shine {
  from {
    rotate: -90deg;
    scale: 0.4;
  }
}
</style>
