<script setup lang="ts">
import { ElCheckbox, ElInput } from 'element-plus'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Prize } from '../games/game'
import FormField from '../ui/FormField.vue'
import NumberField from './NumberField.vue'

defineProps<{ path: string }>()
const prize = defineModel<Prize>({ required: true })

const { t } = useI18n()

const listed = () => prize.value.guaranteedAtDraws.join(', ')
const typed = ref(listed())

// Any separator will do, and full-width digits too. On leaving the box, it shows what was understood.
function readGuarantees(text: string) {
  prize.value.guaranteedAtDraws = Array.from(text.normalize('NFKC').matchAll(/\d+/g), Number)
}
</script>

<template>
  <div class="fields">
    <NumberField
      v-model="prize.unlockAfterDailyDraws"
      :path="`${path}.unlockAfterDailyDraws`"
      :label="t('field.unlock')"
      :hint="t('field.unlockHint')"
    />
    <FormField :path="`${path}.guaranteedAtDraws`" :label="t('field.guarantees')" :hint="t('field.guaranteesHint')">
      <ElInput v-model="typed" @input="readGuarantees" @blur="typed = listed()" />
    </FormField>
  </div>
  <FormField :path="`${path}.fallback`" :hint="t('field.fallbackHint')">
    <ElCheckbox v-model="prize.fallback" :label="t('field.fallback')" />
  </FormField>
</template>
