<script setup lang="ts">
import { ElProgress } from 'element-plus'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'

const { share } = defineProps<{ share: number }>()

const { t } = useI18n()
const label = computed(() => t(share < 1 ? 'upload.sending' : 'upload.reading'))
</script>

<template>
  <div>
    <ElProgress :percentage="Math.floor(share * 100)" :aria-label="label" />
    <small class="muted">{{ label }}</small>
  </div>
</template>
