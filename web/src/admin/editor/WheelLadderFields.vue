<script setup lang="ts">
import { ElCheckbox, ElInputTag } from 'element-plus'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Prize } from '../games/game'
import FormField from '../ui/FormField.vue'
import NumberField from './NumberField.vue'

defineProps<{ path: string }>()
const prize = defineModel<Prize>({ required: true })

const { t } = useI18n()

// What is not the number of a spin never becomes a tag.
const guarantees = computed({
  get: () => prize.value.guaranteedAtDraws.map(String),
  set: (tags?: string[]) => {
    const spins = (tags ?? []).map((tag) => tag.normalize('NFKC')).filter((tag) => /^[1-9]\d{0,8}$/.test(tag))
    prize.value.guaranteedAtDraws = [...new Set(spins)].map(Number)
  },
})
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
      <ElInputTag v-model="guarantees" :delimiter="/[,，、\s]/" tag-type="info" />
    </FormField>
  </div>
  <FormField :path="`${path}.fallback`" :hint="t('field.fallbackHint')">
    <ElCheckbox v-model="prize.fallback" :label="t('field.fallback')" />
  </FormField>
</template>
