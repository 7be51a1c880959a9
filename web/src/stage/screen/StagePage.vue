<script setup lang="ts">
import { useWakeLock } from '@vueuse/core'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import FailureCard from '@/shared/ui/FailureCard.vue'
import LoadingMark from '@/shared/ui/LoadingMark.vue'
import { usePageTitle } from '@/shared/ui/title'
import BadLink from '../BadLink.vue'
import { type GameLink, isBadLink, useGame } from '../game'
import HostDesk from '../host/HostDesk.vue'
import { mayHost } from '../sessions'
import { useFeed } from './feed'
import HostSignIn from './HostSignIn.vue'
import ScreenTools from './ScreenTools.vue'
import StageFrame from './StageFrame.vue'
import StageScene from './StageScene.vue'

const { link } = defineProps<{ link: GameLink }>()

const { t } = useI18n()
const game = useGame(link)
const { stage, refusal, offline, catchUp } = useFeed(link)
// The link with a key is for screens, even in the host's own browser.
const hosting = computed(() => mayHost.value && !link.key)

usePageTitle(() => stage.value?.title ?? 'flashdraw')
useWakeLock()
  .request('screen')
  .catch(() => {}) // A browser may refuse, and the show goes on.
</script>

<template>
  <main v-if="refusal" class="page trouble">
    <BadLink v-if="isBadLink(refusal)"><HostSignIn v-if="!link.key" class="link" /></BadLink>
    <FailureCard v-else :failure="refusal" @retry="catchUp" />
  </main>
  <StageFrame v-else-if="stage" :stage :offline>
    <StageScene :link :stage :banner-url="game?.theme?.bannerUrl" />
    <template #tools>
      <HostSignIn v-if="!link.key && !hosting" />
      <ScreenTools />
    </template>
    <template v-if="hosting" #desk>
      <HostDesk :game-id="link.gameId" :stage :catch-up />
    </template>
  </StageFrame>
  <main v-else class="page">
    <LoadingMark />
    <p v-if="offline" class="trouble" role="alert">{{ t('screen.offline') }}</p>
  </main>
</template>

<style scoped>
.trouble {
  text-align: center;
}

main.trouble {
  padding-top: 20vh;
}
</style>
