<script setup lang="ts">
import { reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import { retry, type Schemas } from '@/shared/api'
import { useFailureText } from '@/shared/failure'
import { refuses } from '@/shared/ui/mistakes'
import ModalDialog from '@/shared/ui/ModalDialog.vue'
import { useTask } from '@/shared/ui/task'
import TextField from '@/shared/ui/TextField.vue'
import { session } from '../account/session'

const { hitId, saved } = defineProps<{ hitId: string; saved?: Schemas['Address'] }>()
const emit = defineEmits<{ claimed: [delivery: Schemas['Delivery']]; close: [] }>()

const fields = [
  { name: 'recipient', input: { autocomplete: 'shipping name', maxlength: 100, required: true } },
  { name: 'phone', input: { autocomplete: 'shipping tel', maxlength: 40, required: true, type: 'tel' } },
  { name: 'text', input: { autocomplete: 'shipping address-line1', maxlength: 500, required: true } },
  { name: 'postalCode', input: { autocomplete: 'shipping postal-code', maxlength: 20 } },
] as const

const { t } = useI18n()
const failureText = useFailureText()
const { busy, failure, run } = useTask()
const me = session.me.value
const address = reactive({ recipient: me?.name ?? '', phone: me?.phone ?? '', text: '', postalCode: '', ...saved })

const claim = () =>
  run(async () => {
    const options = { path: { hitId }, body: { address } }
    emit('claimed', await retry((signal) => session.api.post('/v1/hits/{hitId}:claim', { ...options, signal })))
    emit('close')
  })
</script>

<template>
  <ModalDialog :title="t('claim.title')" @close="emit('close')">
    <form class="stack" @submit.prevent="claim">
      <TextField
        v-for="{ name, input } in fields"
        :key="name"
        v-model="address[name]"
        v-bind="input"
        :label="t(`claim.${name}`)"
        :mistake="
          refuses(failure, `address.${name}`) ? t(name === 'phone' ? 'claim.badPhone' : 'claim.missing') : undefined
        "
      />
      <p v-if="!saved" class="soft">{{ t('claim.endsRedeem') }}</p>
      <p v-if="failure" class="failure" role="alert">{{ failureText(failure) }}</p>
      <button class="button" :aria-disabled="busy">{{ t('claim.submit') }}</button>
    </form>
  </ModalDialog>
</template>
