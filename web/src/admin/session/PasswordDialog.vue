<script setup lang="ts">
import { ElInput, ElMessage } from 'element-plus'
import { reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import { api, session } from '../api/staff'
import FormDialog from '../ui/FormDialog.vue'
import FormField from '../ui/FormField.vue'

const open = defineModel<boolean>({ required: true })
const { t } = useI18n()

const body = reactive({ oldPassword: '', newPassword: '' })

async function change() {
  session.start(await api.post('/v1/me:changePassword', { body }))
  ElMessage.success(t('session.passwordChanged'))
}
</script>

<template>
  <FormDialog v-model="open" :title="t('session.changePassword')" :submit="change">
    <FormField path="oldPassword" :label="t('session.oldPassword')" required>
      <ElInput v-model="body.oldPassword" type="password" autocomplete="current-password" />
    </FormField>
    <FormField path="newPassword" :label="t('session.newPassword')" :hint="t('session.passwordHint')" required>
      <ElInput v-model="body.newPassword" type="password" autocomplete="new-password" show-password />
    </FormField>
  </FormDialog>
</template>
