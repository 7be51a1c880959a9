<script setup lang="ts">
import { ElCheckbox, ElRadio, ElRadioGroup } from 'element-plus'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Prize } from '../games/game'
import FormField from '../ui/FormField.vue'
import NumberField from './NumberField.vue'

/** When it is disabled, only the amount can change. */
defineProps<{ path: string; disabled: boolean }>()
const prize = defineModel<Prize>({ required: true })

const { t } = useI18n()

// A prize has exactly one of the two amounts.
const daily = computed({
  get: () => prize.value.amountPerDay !== undefined,
  set: () => Object.assign(prize.value, { amount: prize.value.amountPerDay, amountPerDay: prize.value.amount }),
})
const amountField = computed(() => (daily.value ? 'amountPerDay' : 'amount'))
</script>

<template>
  <div class="fields">
    <div>
      <NumberField
        v-model="prize[amountField]"
        :path="`${path}.${amountField}`"
        :label="t(`field.${amountField}`)"
        required
      />
      <ElCheckbox v-model="daily" :label="t('field.daily')" :disabled />
    </div>
    <FormField :path="`${path}.release`" :label="t('field.release')" :hint="t(`field.releaseHints.${prize.release}`)">
      <ElRadioGroup v-model="prize.release" :disabled>
        <ElRadio v-for="release in ['SPREAD', 'AT_ONCE']" :key="release" :value="release">{{
          t(`release.${release}`)
        }}</ElRadio>
      </ElRadioGroup>
    </FormField>
  </div>
</template>
