<script setup lang="ts">
import { ElInput } from 'element-plus'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import FormField from '../../ui/FormField.vue'
import TaskDialog from './TaskDialog.vue'

/** Asks why, before a step that goes on record. */
defineProps<{
  title: string
  hint: string
  action: string
  submit: (reason: string) => Promise<unknown>
  optional?: boolean
  disabled?: boolean
}>()

const { t } = useI18n()
const reason = ref('')
</script>

<template>
  <TaskDialog :title :hint :action :disabled :submit="() => submit(reason)">
    <slot />
    <FormField path="reason" :label="t('desk.reason')" :required="!optional">
      <ElInput v-model="reason" />
    </FormField>
  </TaskDialog>
</template>
