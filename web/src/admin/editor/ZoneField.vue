<script setup lang="ts">
import { ElSelectV2 } from 'element-plus'
import { useI18n } from 'vue-i18n'
import FormField from '../ui/FormField.vue'
import { moveToZone } from './draft'
import { useEditor } from './useEditor'

defineProps<{ disabled: boolean }>()
const { t } = useI18n()
const { draft } = useEditor()

const zones = [...new Set([draft.value.timeZone || 'UTC', 'UTC', ...Intl.supportedValuesOf('timeZone')])]
const options = zones.map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))
</script>

<template>
  <FormField path="timeZone" :label="t('field.timeZone')" :hint="t('field.timeZoneHint')">
    <ElSelectV2
      :model-value="draft.timeZone"
      :options
      :disabled
      :persistent="false"
      filterable
      @update:model-value="moveToZone(draft, $event)"
    />
  </FormField>
</template>
