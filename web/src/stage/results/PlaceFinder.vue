<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { publicApi, type Schemas } from '@/shared/api'
import { useFailureText } from '@/shared/failure'
import { useTask } from '@/shared/ui/task'
import TextField from '@/shared/ui/TextField.vue'
import type { GameLink, Person } from '../game'
import { useKeptReceipt } from '../receipt'
import { player, staff } from '../sessions'
import PlaceCard from './PlaceCard.vue'
import { findPlace, isReceipt, type Place, type Proof } from './proof'

const { link, results } = defineProps<{ link: GameLink; results: Schemas['Results'] }>()

const { t } = useI18n()
const failureText = useFailureText()
const { busy, failure, run } = useTask()
const query = ref(useKeptReceipt(link.gameId).value)
const found = shallowRef<{ receipt: string; person?: Person; place?: Place }[]>()
const path = { gameId: link.gameId }

/** A name needs the game's key or staff. With nothing typed, a signed-in player gets their own. */
async function receiptsOf(text: string): Promise<{ receipt: string; person?: Person }[]> {
  if (isReceipt(text)) return [{ receipt: text }]
  if (text && results.masked) return []
  const { api } = text ? staff : player
  return (await api.post('/v1/games/{gameId}/receipts:find', { path, body: { key: link.key, name: text } })).receipts
}

const find = () =>
  run(async () => {
    found.value = undefined
    const receipts = await receiptsOf(query.value.trim())
    // The proof of a large game is large, so it is fetched only for somebody to look for.
    const proof = receipts.length ? ((await publicApi.get('/v1/games/{gameId}/proof', { path })) as Proof) : {}
    found.value = receipts.map((each) => ({ ...each, place: findPlace(proof, each.receipt) }))
  })
</script>

<template>
  <section class="card stack">
    <h2 class="card-title">{{ t('place.title') }}</h2>
    <p v-if="results.masked" class="soft">{{ t('place.masked') }}</p>
    <p v-if="player.me.value" class="soft">{{ t('place.signedIn') }}</p>
    <form @submit.prevent="find">
      <TextField v-model="query" :label="t(results.masked ? 'receipt' : 'place.query')" :required="!player.me.value">
        <button class="button" :aria-disabled="busy">{{ t('place.find') }}</button>
      </TextField>
    </form>
    <div class="stack answer" role="status">
      <p v-if="failure" class="failure">{{ failureText(failure) }}</p>
      <p v-else-if="found?.length === 0">{{ t(results.masked ? 'place.noReceipt' : 'place.nobody') }}</p>
      <PlaceCard v-for="each in found" :key="each.receipt" v-bind="each" :prizes="results.prizes" />
    </div>
  </section>
</template>

<style scoped>
.answer:empty {
  position: absolute;
}
</style>
