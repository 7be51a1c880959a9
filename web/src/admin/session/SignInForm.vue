<script setup lang="ts">
import { ElInput } from 'element-plus'
import { reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import { publicApi } from '@/shared/api'
import { session } from '../api/staff'
import ApiForm from '../ui/ApiForm.vue'
import FormField from '../ui/FormField.vue'

/** With an email, only that person can sign in. */
const { email } = defineProps<{ email?: string }>()
const emit = defineEmits<{ done: [] }>()
const { t } = useI18n()

const body = reactive({ email: email ?? '', password: '' })

async function signIn() {
  session.start(await publicApi.post('/v1/staff:signIn', { body }))
  emit('done')
}
</script>

<template>
  <ApiForm :submit="signIn" :action="t('session.signIn')">
    <FormField path="email" :label="t('session.email')">
      <ElInput v-model="body.email" type="email" autocomplete="username" :readonly="!!email" />
    </FormField>
    <FormField path="password" :label="t('session.password')">
      <ElInput v-model="body.password" type="password" autocomplete="current-password" />
    </FormField>
    <template #buttons><slot /></template>
  </ApiForm>
</template>
