<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import FormField from '../ui/FormField.vue'
import NumberInput from '../ui/NumberInput.vue'

defineProps<{
  /** Whether it may be left empty, for no limit. Otherwise empty is 0. */
  limit?: boolean
  max?: number
  disabled?: boolean
}>()
const value = defineModel<number>()

const { t } = useI18n()
</script>

<template>
  <FormField>
    <NumberInput
      v-model="value"
      :max
      :disabled
      :blank="limit ? undefined : 0"
      :placeholder="limit ? t('common.noLimit') : '0'"
    />
  </FormField>
</template>
