import { useLocalStorage } from '@vueuse/core'
import { computed } from 'vue'
import { peopleOf, prizeOnStage, type Stage, unitsLeft } from '../game'

interface Typed {
  countByPrize: Record<string, number>
  call: { poolHash: string; number: string }
  absence: { roundId: string; entrantIds: string[]; reason: string }
}

const blank = (): Typed => ({
  countByPrize: {},
  call: { poolHash: '', number: '' },
  absence: { roundId: '', entrantIds: [], reason: '' },
})

/** What the host has entered for the coming draw. It outlasts a reload, which must not change what Stop draws. */
export function useDraft(gameId: string, stage: () => Stage) {
  const typed = useLocalStorage(`flashdraw.draft.${gameId}`, blank)

  const most = computed(() => {
    const prize = prizeOnStage(stage())
    return prize ? Math.min(unitsLeft(prize), stage().scene.poolSize) : 0
  })

  return {
    /** The most winners that the prize on stage can have now. */
    most,
    /** A prize keeps the size of its rounds, for as long as that many are left. */
    count: computed({
      get: () => Math.min(typed.value.countByPrize[stage().scene.prizeId] ?? Infinity, most.value),
      set: (count) => (typed.value.countByPrize[stage().scene.prizeId] = count),
    }),
    /** A number counts only for the pool whose hash was showing when it was called. */
    audienceNumber: computed({
      get: () => (typed.value.call.poolHash === stage().scene.poolHash ? typed.value.call.number : ''),
      set: (number) => (typed.value.call = { poolHash: stage().scene.poolHash, number }),
    }),
    /** Those who are to be replaced, of the winners of the round on stage. */
    absence: computed({
      get() {
        const { roundId, entrantIds, reason } = typed.value.absence
        const standing = new Set(roundId === stage().scene.roundId ? peopleOf(stage().winners).map(({ id }) => id) : [])
        return { entrantIds: entrantIds.filter((id) => standing.has(id)), reason }
      },
      set: (absence) => (typed.value.absence = { ...absence, roundId: stage().scene.roundId }),
    }),
  }
}

export type Draft = ReturnType<typeof useDraft>
export type Absence = Draft['absence']['value']
