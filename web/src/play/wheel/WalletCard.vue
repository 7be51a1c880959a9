<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'
import { useFailureText } from '@/shared/failure'
import { formatNumber } from '@/shared/format'
import ModalDialog from '@/shared/ui/ModalDialog.vue'
import { useTask } from '@/shared/ui/task'
import type { Seat, Wallet } from '../game/seat'

type Offer = Schemas['OfferStock']

const { seat, wallet, spinning, refusal } = defineProps<{
  seat: Seat
  wallet: Wallet
  /** New counters would give a spin's result away, so the card waits for it. */
  spinning: boolean
  refusal?: Schemas['Outcome']
}>()

const { t } = useI18n()
const failureText = useFailureText()
const { busy, failure, run } = useTask()
const done = ref('')
const chosen = ref<Offer>()

const checkIn = computed(() => seat.game.wheel?.checkIn)
const open = computed(() => !spinning && !busy.value && !['NOT_STARTED', 'PAUSED', 'ENDED'].includes(refusal ?? ''))
const figures = computed(() => ({ points: wallet.points, chances: seat.state?.chances, free: seat.state?.freeDraws }))

const pointsText = (points: number) => t('terms.points', { points: formatNumber(points) })
const reward = ({ points, chances }: { points: number; chances: number }) =>
  [points && pointsText(points), chances && t('wallet.spins', chances)].filter(Boolean).join(' + ')

function obstacle(offer: Offer) {
  if (offer.remaining === 0) return t('wallet.soldOut')
  const short = offer.points - Number(wallet.points ?? 0)
  return short > 0 ? t('wallet.short', { points: formatNumber(short) }) : undefined
}

const act = (work: () => Promise<void>, gained: string) =>
  run(async () => {
    done.value = ''
    chosen.value = undefined
    await work()
    done.value = t('wallet.gained', { reward: gained })
  })

const exchange = ({ id, chances }: Offer) => act(() => seat.exchange(id), t('wallet.spins', chances))
</script>

<template>
  <section class="card stack" :aria-label="t('wallet.title')">
    <dl class="figures">
      <div v-for="(figure, name) in figures" :key="name">
        <dt class="soft">{{ t(`wallet.${name}`) }}</dt>
        <dd>{{ formatNumber(figure ?? 0) }}</dd>
      </div>
    </dl>
    <div v-if="checkIn" class="way row">
      <div class="grow">
        <h2>{{ t('wallet.daily') }}</h2>
        <p class="soft">{{ reward(checkIn) }}</p>
      </div>
      <button
        type="button"
        class="button"
        :disabled="!open || wallet.checkedIn"
        @click="act(() => seat.checkIn(), reward(checkIn))"
      >
        {{ t(wallet.checkedIn ? 'wallet.checkedIn' : 'wallet.checkIn') }}
      </button>
    </div>
    <div v-for="offer in wallet.offers" :key="offer.id" class="way row">
      <div class="grow">
        <h2 :id="`offer-${offer.id}`">
          {{ t('wallet.offer', { points: pointsText(offer.points), spins: t('wallet.spins', offer.chances) }) }}
        </h2>
        <p class="soft">
          {{ obstacle(offer) ?? (offer.remaining && t('wallet.remaining', { amount: formatNumber(offer.remaining) })) }}
        </p>
      </div>
      <button
        type="button"
        class="button quiet"
        :aria-describedby="`offer-${offer.id}`"
        :disabled="!open || !!obstacle(offer)"
        @click="chosen = offer"
      >
        {{ t('wallet.exchange') }}
      </button>
    </div>
    <p v-if="failure" class="failure" role="alert">{{ failureText(failure) }}</p>
    <p v-else-if="done" class="done" role="status">{{ done }}</p>
    <ModalDialog v-if="chosen" :title="t('wallet.confirm')" @close="chosen = undefined">
      <p class="question">
        {{ t('wallet.question', { points: pointsText(chosen.points), spins: t('wallet.spins', chosen.chances) }) }}
      </p>
      <button type="button" class="button" @click="exchange(chosen)">{{ t('wallet.exchange') }}</button>
    </ModalDialog>
  </section>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  text-align: center;
}

.figures div {
  display: flex;
  flex-direction: column-reverse;
  justify-content: start;
}

dd {
  color: var(--accent);
  font-size: var(--text-xl);
  font-weight: 700;
}

.way {
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
}

.way h2 {
  font-size: var(--text-md);
  font-weight: 600;
}

.done {
  color: var(--success);
  font-size: var(--text-sm);
}

.question {
  text-align: center;
}
</style>
