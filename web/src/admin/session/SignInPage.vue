<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { useRoute, useRouter } from 'vue-router'
import { publicApi } from '@/shared/api'
import NoteBox from '../ui/NoteBox.vue'
import { useResource } from '../ui/useResource'
import DoorLayout from './DoorLayout.vue'
import SignInForm from './SignInForm.vue'

const { t } = useI18n()
const router = useRouter()
const { next } = useRoute().query

const options = useResource(() => publicApi.get('/v1/signInOptions'))
const goOn = () => router.replace(typeof next === 'string' ? next : '/')
</script>

<template>
  <DoorLayout :title="t('session.signIn')" :hint="t('session.signInHint')">
    <NoteBox v-if="options.value?.setUpNeeded">{{ t('session.needsLink') }}</NoteBox>
    <SignInForm @done="goOn" />
  </DoorLayout>
</template>
