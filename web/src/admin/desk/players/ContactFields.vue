<script setup lang="ts">
import { ElInput } from 'element-plus'
import { useI18n } from 'vue-i18n'
import FormField from '../../ui/FormField.vue'

const email = defineModel<string>('email', { required: true })
const phone = defineModel<string>('phone', { required: true })

const { t } = useI18n()
</script>

<template>
  <FormField path="email" :label="t('desk.email')">
    <ElInput v-model="email" type="email" autocomplete="off" />
  </FormField>
  <FormField path="phone" :label="t('desk.phone')" :hint="t('desk.phoneHint')">
    <ElInput v-model="phone" type="tel" autocomplete="off" />
  </FormField>
</template>
