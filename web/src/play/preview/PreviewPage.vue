<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { onMounted, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import GameView from '../game/GameView.vue'
import { type Draft, usePretendSeat } from './pretendSeat'

const { t } = useI18n()
const draft = shallowRef<Draft>({})
const seat = usePretendSeat(draft, () => t('game.untitled'))

useEventListener('message', ({ origin, source, data }: MessageEvent<{ type?: string; game?: Draft } | null>) => {
  if (origin === location.origin && source === parent && data?.type === 'flashdraw:preview')
    draft.value = data.game ?? {}
})
onMounted(() => parent.postMessage({ type: 'flashdraw:ready' }, location.origin))
</script>

<template>
  <GameView :seat />
</template>
