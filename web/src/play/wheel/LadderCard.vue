<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { locale } from '@/shared/language'
import LineIcon from '@/shared/ui/LineIcon.vue'
import type { Seat } from '../game/seat'

const { seat } = defineProps<{ seat: Seat }>()
const { t } = useI18n()

// From the game itself, so that it shows before a sign-in and in the editor's preview too.
const rungs = computed(() => {
  const { prizes } = seat.game
  const either = new Intl.ListFormat(locale.value, { type: 'disjunction' })
  const marks = [...new Set(prizes.flatMap((prize) => prize.guaranteedAtDraws))].sort((a, b) => a - b)
  return marks.map((draws) => ({
    draws,
    toGo: draws - (seat.state?.draws ?? 0),
    names: either.format(prizes.filter((prize) => prize.guaranteedAtDraws.includes(draws)).map((prize) => prize.name)),
  }))
})
</script>

<template>
  <section v-if="rungs.length" class="card stack">
    <h2 class="card-title">{{ t('ladder.title') }}</h2>
    <ol class="stack">
      <li v-for="{ draws, toGo, names } in rungs" :key="draws" class="row">
        <span class="mark" :class="{ reached: toGo <= 0 }" aria-hidden="true">
          <LineIcon v-if="toGo <= 0" name="check" /><template v-else>{{ draws }}</template>
        </span>
        <div class="grow">
          <p class="names">{{ names }}</p>
          <p class="soft">
            {{ t('ladder.at', draws) }} · {{ toGo > 0 ? t('ladder.toGo', toGo) : t('ladder.reached') }}
          </p>
          <div class="track"><div :style="{ width: `${100 * Math.min(1, 1 - toGo / draws)}%` }" /></div>
        </div>
      </li>
    </ol>
    <p class="soft">{{ t('ladder.stock') }}</p>
  </section>
</template>

<style scoped>
.mark {
  display: grid;
  flex: none;
  place-items: center;
  min-width: 3rem;
  height: 3rem;
  border-radius: var(--radius-full);
  background: var(--cream);
  color: var(--gold-deep);
  font-weight: 700;
}

.reached,
.track div {
  background: var(--accent);
  color: #fff;
}

.names {
  font-weight: 600;
}

.track {
  display: flex;
  height: 0.375rem;
  margin-top: var(--space-1);
  overflow: hidden;
  border-radius: var(--radius-full);
  background: var(--line);
}
</style>
