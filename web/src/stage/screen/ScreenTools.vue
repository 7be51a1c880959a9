<script setup lang="ts">
import { onKeyStroke, useFullscreen } from '@vueuse/core'
import { useI18n } from 'vue-i18n'
import LanguageSwitch from '@/shared/LanguageSwitch.vue'

const { t } = useI18n()
const { isSupported, isFullscreen, toggle } = useFullscreen()

onKeyStroke(['f', 'F'], ({ target, ctrlKey, metaKey }) => {
  if (!(target instanceof HTMLInputElement || ctrlKey || metaKey)) void toggle()
})
</script>

<template>
  <LanguageSwitch />
  <button v-if="isSupported" type="button" aria-keyshortcuts="F" @click="toggle">
    {{ t(isFullscreen ? 'screen.leaveFullScreen' : 'screen.fullScreen') }}
  </button>
</template>

<style scoped>
button {
  padding: 0 var(--space-3);
  border: 0;
  background: none;
  color: inherit;
}
</style>
