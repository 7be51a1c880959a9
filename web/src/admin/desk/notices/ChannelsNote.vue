<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { api } from '../../api/staff'
import NoteBox from '../../ui/NoteBox.vue'
import { useResource } from '../../ui/useResource'

const { t } = useI18n()
const channels = useResource(() => api.get('/v1/channels'))
</script>

<template>
  <NoteBox v-if="channels.value && !(channels.value.mail && channels.value.sms)" tone="info">
    <p v-if="!channels.value.mail">{{ t('desk.notices.mailOff') }}</p>
    <p v-if="!channels.value.sms">{{ t('desk.notices.smsOff') }}</p>
  </NoteBox>
</template>
