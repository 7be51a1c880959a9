<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { formatNumber } from '@/shared/format'
import type { Scene } from '../game'
import HashLine from './HashLine.vue'

defineProps<{ scene: Scene }>()

const { t } = useI18n()
</script>

<template>
  <div class="seal">
    <p>{{ t('screen.pool', { count: formatNumber(scene.poolSize) }) }}</p>
    <HashLine :label="t('screen.poolHash')" :hash="scene.poolHash" />
    <p v-if="scene.audienceNumber">
      {{ t('audienceNumber') }} <b class="scene-gold">{{ scene.audienceNumber }}</b>
    </p>
  </div>
</template>

<style scoped>
.seal {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: center;
  gap: 0 1.4em;
  padding: 0.3em 1.2em;
  border-radius: 1.2em;
  background: rgb(0 0 0 / 35%);
  font-size: calc(1.5 * var(--u));
}
</style>
