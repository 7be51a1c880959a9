<script setup lang="ts" generic="T">
import { ElButton, ElSkeleton } from 'element-plus'
import { useI18n } from 'vue-i18n'
import FailureNote from './FailureNote.vue'
import type { Resource } from './useResource'

defineProps<{ resource: Resource<T> }>()
defineSlots<{ default(props: { value: T }): unknown }>()

const { t } = useI18n()
</script>

<template>
  <FailureNote v-if="resource.error" :error="resource.error">
    <ElButton @click="resource.reload">{{ t('common.retry') }}</ElButton>
  </FailureNote>
  <slot v-if="resource.value !== undefined" :value="resource.value" />
  <ElSkeleton v-else-if="!resource.error" animated role="status" aria-busy="true" :aria-label="t('common.loading')" />
</template>
