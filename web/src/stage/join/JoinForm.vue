<script setup lang="ts">
import { computed, reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import { retry, type Schemas } from '@/shared/api'
import { useFailureText } from '@/shared/failure'
import { refuses } from '@/shared/ui/mistakes'
import { useTask } from '@/shared/ui/task'
import TextField from '@/shared/ui/TextField.vue'
import { type GameLink, isBadLink } from '../game'
import { player } from '../sessions'

const { link } = defineProps<{ link: GameLink }>()
const emit = defineEmits<{ joined: [answer: Schemas['JoinResponse']] }>()

const inputs = {
  name: { required: true, maxlength: 100, autocomplete: 'name' },
  externalId: { maxlength: 128, autocomplete: 'off' },
  group: { maxlength: 100, autocomplete: 'off' },
  phone: { type: 'tel', autocomplete: 'tel' },
  email: { type: 'email', autocomplete: 'email' },
}
type Field = keyof typeof inputs

const { t } = useI18n()
const failureText = useFailureText()
const { busy, failure, run } = useTask()
const guest = reactive({ name: player.me.value?.name ?? '', externalId: '', group: '', phone: '', email: '' })

// A signed-in player joins under their account's id.
const fields = computed(() =>
  (Object.keys(inputs) as Field[]).filter((each) => each !== 'externalId' || !player.me.value),
)

// Joining twice adds nobody, so it is safe to retry.
const join = () =>
  run(async () => {
    const call = { path: { gameId: link.gameId }, body: { ...guest, joinKey: link.key } }
    emit('joined', await retry((signal) => player.api.post('/v1/games/{gameId}/entrants:join', { ...call, signal })))
  })
</script>

<template>
  <form class="card stack" @submit.prevent="join">
    <p v-if="player.me.value" class="soft">{{ t('join.account', { name: player.me.value.name }) }}</p>
    <p class="soft">{{ t('join.hint') }}</p>
    <TextField
      v-for="field in fields"
      :key="field"
      v-model="guest[field]"
      v-bind="inputs[field]"
      :label="t(`join.fields.${field}`)"
      :mistake="refuses(failure, field) ? t(`join.mistakes.${field}`) : undefined"
    />
    <p v-if="failure && !refuses(failure, ...fields)" class="failure" role="alert">
      {{ isBadLink(failure) ? t('badLink.text') : failureText(failure) }}
    </p>
    <button class="button" :aria-disabled="busy">{{ t('join.submit') }}</button>
    <p class="soft">{{ t('join.privacy') }}</p>
  </form>
</template>
