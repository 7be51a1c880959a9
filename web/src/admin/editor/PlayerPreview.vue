<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { useEditor } from './useEditor'

const { t } = useI18n()
const { draft, catalogue } = useEditor()
const frame = useTemplateRef<HTMLIFrameElement>('frame')

const json = computed(() => {
  const prizes = draft.value.prizes.map((prize, at) => {
    const { name, imageUrl, kind } = catalogue.products.get(prize.productId) ?? {}
    return {
      ...prize,
      id: String(at + 1),
      name: name ?? t('editor.prize', { number: at + 1 }),
      imageUrl,
      productKind: kind,
    }
  })
  return JSON.stringify({ ...draft.value, title: draft.value.title || t('editor.untitled'), prizes })
})

function send() {
  frame.value?.contentWindow?.postMessage({ type: 'flashdraw:preview', game: JSON.parse(json.value) }, location.origin)
}

watch(json, send)
useEventListener('message', ({ source }) => {
  if (source === frame.value?.contentWindow) send() // The page has said that it is ready.
})
</script>

<template>
  <figure>
    <iframe ref="frame" src="/play/preview" :title="t('editor.preview')" />
    <figcaption class="muted">{{ t('editor.preview') }}</figcaption>
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  justify-items: center;
  gap: var(--space-2);
}

/* The page is laid out for a whole phone, and shown smaller. */
iframe {
  width: 391px;
  height: 700px;
  border: 8px solid var(--night);
  border-radius: 2rem;
  background: var(--surface);
  zoom: 0.8;
}
</style>
