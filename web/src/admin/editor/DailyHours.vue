<script setup lang="ts">
import { ElInput } from 'element-plus'
import { useI18n } from 'vue-i18n'
import FormField from '../ui/FormField.vue'
import PagePanel from '../ui/PagePanel.vue'
import RowList from './RowList.vue'
import { useEditor } from './useEditor'

const { t } = useI18n()
const { draft, started } = useEditor()

const disabled = started && draft.value.kind === 'FLASH'
const blank = () => ({ from: '09:00', until: '18:00' })
</script>

<template>
  <PagePanel :title="t('field.dailyHours')" :hint="t('field.dailyHoursHint')">
    <RowList v-slot="{ item, at }" v-model="draft.dailyHours" :add-label="t('editor.addPeriod')" :blank :disabled>
      <!-- Plain text, since a time input cannot hold 24:00. -->
      <FormField
        v-for="end in ['from', 'until'] as const"
        :key="end"
        :path="`dailyHours[${at}].${end}`"
        :label="t(`field.${end}`)"
      >
        <ElInput v-model="item[end]" placeholder="HH:MM" maxlength="5" :disabled />
      </FormField>
    </RowList>
  </PagePanel>
</template>
