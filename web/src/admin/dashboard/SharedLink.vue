<script setup lang="ts">
import { useObjectUrl } from '@vueuse/core'
import { renderSVG } from 'uqr'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import QrCode from '@/shared/QrCode.vue'
import CopyField from '../ui/CopyField.vue'

const { url } = defineProps<{ url: string; label: string }>()
const { t } = useI18n()

const forPrint = useObjectUrl(
  computed(() => new Blob([renderSVG(url, { ecc: 'M', border: 4 })], { type: 'image/svg+xml' })),
)
</script>

<template>
  <div class="row shared-link">
    <QrCode :text="url" :label="t('links.qrCode', { label })" />
    <div class="stack">
      <CopyField :text="url" :label />
      <div class="row links">
        <a :href="url" target="_blank">{{ t('links.open') }}</a>
        <a :href="forPrint" download="qr-code.svg">{{ t('links.saveQrCode') }}</a>
      </div>
    </div>
  </div>
</template>

<style scoped>
.shared-link,
.links {
  gap: var(--space-4);
}

svg {
  width: 8.5rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
}

.stack {
  flex: 1 1 13rem;
}
</style>
