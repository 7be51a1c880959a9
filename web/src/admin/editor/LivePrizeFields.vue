<script setup lang="ts">
import { ElCheckbox, ElInputTag } from 'element-plus'
import { useI18n } from 'vue-i18n'
import type { Prize } from '../games/game'
import FormField from '../ui/FormField.vue'
import NumberField from './NumberField.vue'

defineProps<{ path: string }>()
const prize = defineModel<Prize>({ required: true })

const { t } = useI18n()
</script>

<template>
  <div class="fields">
    <div>
      <NumberField v-model="prize.amount" :path="`${path}.amount`" :label="t('field.amount')" required />
      <ElCheckbox v-model="prize.allowPastWinners" :label="t('field.allowPastWinners')" />
    </div>
    <FormField :path="`${path}.groups`" :label="t('field.groups')" :hint="t('field.groupsHint')">
      <ElInputTag :model-value="prize.groups" tag-type="info" @update:model-value="prize.groups = $event ?? []" />
    </FormField>
  </div>
</template>
