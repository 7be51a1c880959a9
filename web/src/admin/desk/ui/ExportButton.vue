<script setup lang="ts">
import { Download } from '@element-plus/icons-vue'
import { ElButton, ElDropdown, ElDropdownItem, ElDropdownMenu } from 'element-plus'
import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'
import { useAction } from '../../ui/useAction'

type Format = Schemas['Format']

const formats: Record<Format, string> = { XLSX: 'Excel (xlsx)', CSV: 'CSV' }

defineProps<{ save: (format: Format) => Promise<unknown>; label?: string }>()

const { t } = useI18n()
const { busy, run } = useAction()
</script>

<template>
  <ElDropdown trigger="click" :persistent="false" @command="(format: Format) => run(() => save(format))">
    <ElButton :icon="Download" :loading="busy">{{ label ?? t('common.export') }}</ElButton>
    <template #dropdown>
      <ElDropdownMenu>
        <ElDropdownItem v-for="(name, format) in formats" :key="format" :command="format">{{ name }}</ElDropdownItem>
      </ElDropdownMenu>
    </template>
  </ElDropdown>
</template>
