<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'
import { formatTime } from '@/shared/format'
import PrizeArt from '@/shared/ui/PrizeArt.vue'

const { game } = defineProps<{ game: Schemas['Game'] }>()
const { t } = useI18n()

const when = computed(() => {
  const [key, time] = game.state === 'SCHEDULED' ? ['list.from', game.startTime] : ['list.until', game.endTime]
  return time && t(key, { time: formatTime(time) })
})
</script>

<template>
  <RouterLink :to="`/play/${game.id}`" class="game card">
    <img v-if="game.theme?.bannerUrl" class="cover" :src="game.theme.bannerUrl" alt="" loading="lazy" />
    <div v-else class="cover" :style="{ '--tint': game.theme?.color || undefined }">
      <PrizeArt
        v-for="prize in game.prizes.slice(0, 3)"
        :key="prize.id"
        :kind="prize.productKind"
        :image-url="prize.imageUrl"
      />
    </div>
    <div class="text">
      <div class="row">
        <h2 class="card-title grow">{{ game.title }}</h2>
        <span class="tag" :class="game.state">{{ t(`list.state.${game.state}`) }}</span>
      </div>
      <p class="soft">{{ [t(`list.kind.${game.kind}`), when].filter(Boolean).join(' · ') }}</p>
    </div>
  </RouterLink>
</template>

<style scoped>
.game {
  display: block;
  height: 100%;
  padding: 0;
  overflow: hidden;
  outline-color: var(--on-theme);
  text-decoration: none;
}

.cover {
  --art-size: 4rem;
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-4);
  width: 100%;
  height: 8.5rem;
  background: radial-gradient(circle, #fff, color-mix(in srgb, var(--tint, var(--amber)) 40%, #fff));
  object-fit: cover;
}

.text {
  display: grid;
  gap: var(--space-1);
  padding: var(--space-4) 1.25rem;
}

.RUNNING {
  background: #e4f5ea;
  color: var(--success);
}

.ENDED {
  background: var(--canvas);
  color: var(--ink-soft);
}
</style>
