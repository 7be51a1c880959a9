<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { hasReason } from '@/shared/api'
import { useFailureText } from '@/shared/failure'
import { isReplacement, peopleOf, type Stage } from '../game'
import AbsenceDialog from './AbsenceDialog.vue'
import { useClicker } from './clicker'
import CountField from './CountField.vue'
import CueSelect from './CueSelect.vue'
import type { Absence } from './draft'
import { useHost } from './host'
import { cue } from './order'
import './desk.css'

const { gameId, stage, catchUp } = defineProps<{ gameId: string; stage: Stage; catchUp: () => Promise<void> }>()

const { t } = useI18n()
const failureText = useFailureText()
const { draft, order, previous, next, obstacle, step, ready, busy, failure, show, advance, setJoining } = useHost(
  gameId,
  () => stage,
  catchUp,
)
const { count, most, audienceNumber, absence } = draft
const choosingAbsent = ref(false)

const trouble = computed(() => {
  if (hasReason(failure.value, 'CONFLICT')) return t('host.poolChanged')
  if (failure.value) return failureText(failure.value)
  return obstacle.value && t(`host.obstacles.${obstacle.value}`)
})

function replace(chosen: Absence) {
  choosingAbsent.value = false
  absence.value = chosen
  void show(cue('PRIZE', stage.scene.prizeId, stage.scene.roundId))
}

useClicker(advance, () => void show(previous.value))
</script>

<template>
  <section class="desk" :aria-label="t('host.controls')" :aria-busy="busy">
    <p v-if="trouble" class="desk-trouble" role="alert">{{ trouble }}</p>
    <div class="desk-group">
      <button type="button" :disabled="!previous" @click="show(previous)">{{ t('host.previous') }}</button>
      <CueSelect v-bind="order" :prizes="stage.prizes" @choose="show" />
      <button type="button" :disabled="!next" @click="show(next)">{{ t('host.next') }}</button>
    </div>

    <form class="desk-group" novalidate @submit.prevent="advance">
      <template v-if="stage.scene.phase === 'WELCOME'">
        <span v-if="stage.joinUrl">{{ t('host.joiningHint') }}</span>
        <button type="button" @click="setJoining(!stage.joinUrl)">
          {{ t(stage.joinUrl ? 'host.closeJoining' : 'host.openJoining') }}
        </button>
      </template>
      <button v-if="stage.winners.length && step !== 'stop'" type="button" @click="choosingAbsent = true">
        {{ isReplacement(stage.scene) ? t('host.absent', absence.entrantIds.length) : t('host.replace') }}
      </button>
      <template v-if="step !== 'proceed'">
        <CountField v-if="!isReplacement(stage.scene) && most" v-model="count" :most />
        <label>
          {{ t('audienceNumber') }}
          <input v-model="audienceNumber" maxlength="64" autocomplete="off" :placeholder="t('optional')" />
        </label>
      </template>
      <button v-if="next" class="desk-main" :aria-disabled="!ready" aria-keyshortcuts="Space PageDown">
        {{ t(`host.${step}`) }} <kbd aria-hidden="true">{{ t('host.spaceBar') }}</kbd>
      </button>
    </form>
  </section>
  <AbsenceDialog
    v-if="choosingAbsent"
    :people="peopleOf(stage.winners)"
    :absence
    @choose="replace"
    @close="choosingAbsent = false"
  />
</template>
