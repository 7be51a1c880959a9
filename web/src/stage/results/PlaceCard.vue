<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import CopyableCode from '@/shared/ui/CopyableCode.vue'
import type { Person, Prize } from '../game'
import PersonDetail from '../PersonDetail.vue'
import type { Place } from './proof'

const { prizes } = defineProps<{ receipt: string; person?: Person; place?: Place; prizes: Prize[] }>()

const { t } = useI18n()
const prizeName = (prizeId: string) => prizes.find(({ id }) => id === prizeId)?.name
</script>

<template>
  <article class="stack">
    <h3 v-if="person">{{ person.name }} <PersonDetail class="soft" :person /></h3>
    <template v-if="place">
      <p>{{ t(place.tickets ? 'place.found' : 'place.removed', { number: place.number }, place.tickets) }}</p>
      <p v-if="place.absent">{{ t('place.absent') }}</p>
      <p v-for="({ round, prizeId, voided }, index) in place.wins" :key="index" :class="{ won: !voided }">
        {{ t(voided ? 'place.voided' : 'place.won', { round, prize: prizeName(prizeId) }) }}
      </p>
      <p v-if="!place.wins.length" class="soft">{{ t('place.noWin') }}</p>
      <CopyableCode :label="t('receipt')" :code="receipt" />
    </template>
    <p v-else class="failure">{{ t('place.missing') }}</p>
  </article>
</template>

<style scoped>
article {
  gap: var(--space-2);
  padding-top: var(--space-4);
  border-top: 1px solid var(--line);
}

.won {
  color: var(--success);
  font-weight: 700;
}
</style>
