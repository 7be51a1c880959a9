<script setup lang="ts">
import { useSessionStorage } from '@vueuse/core'
import { ElInput } from 'element-plus'
import { reactive, watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute, useRouter } from 'vue-router'
import { publicApi } from '@/shared/api'
import { session } from '../api/staff'
import ApiForm from '../ui/ApiForm.vue'
import FormField from '../ui/FormField.vue'
import NoteBox from '../ui/NoteBox.vue'
import { useResource } from '../ui/useResource'
import DoorLayout from './DoorLayout.vue'

const { t } = useI18n()
const route = useRoute()
const router = useRouter()

// The token moves from the address to this tab's storage: out of the history, and still there after a reload.
const token = useSessionStorage('flashdraw.setUpToken', '', { flush: 'sync' })
watchEffect(() => {
  const given = new URLSearchParams(route.hash.slice(1)).get('token')
  if (!given) return
  token.value = given
  void router.replace({ hash: '' })
})

const options = useResource(() => publicApi.get('/v1/signInOptions'))
const admin = reactive({ name: '', email: '', password: '' })

async function setUp() {
  session.start(await publicApi.post('/v1/staff:setUp', { body: { ...admin, token: token.value } }))
  await router.replace('/')
  token.value = null
}
</script>

<template>
  <DoorLayout :title="t('session.setUp')" :hint="t('session.setUpHint')">
    <NoteBox v-if="options.value?.setUpNeeded === false">
      {{ t('session.alreadySetUp') }}
      <RouterLink to="/sign-in">{{ t('session.signIn') }}</RouterLink>
    </NoteBox>
    <NoteBox v-else-if="!token">{{ t('session.needsLink') }}</NoteBox>
    <ApiForm v-else :submit="setUp" :action="t('session.createAdmin')">
      <FormField path="name" :label="t('session.yourName')">
        <ElInput v-model="admin.name" autocomplete="name" />
      </FormField>
      <FormField path="email" :label="t('session.email')" required>
        <ElInput v-model="admin.email" type="email" autocomplete="username" />
      </FormField>
      <FormField path="password" :label="t('session.password')" :hint="t('session.passwordHint')" required>
        <ElInput v-model="admin.password" type="password" autocomplete="new-password" show-password />
      </FormField>
    </ApiForm>
  </DoorLayout>
</template>
