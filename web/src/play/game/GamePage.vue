<script setup lang="ts">
import { onMounted, shallowRef } from 'vue'
import { hasReason, retry } from '@/shared/api'
import FailureCard from '@/shared/ui/FailureCard.vue'
import LoadingMark from '@/shared/ui/LoadingMark.vue'
import { useTask } from '@/shared/ui/task'
import NotFoundPage from '../NotFoundPage.vue'
import OpenGame from './OpenGame.vue'
import type { Game } from './seat'
import { readGame } from './serverSeat'

const { id } = defineProps<{ id: string }>()

const game = shallowRef<Game>()
const { failure, run } = useTask()

const load = () =>
  run(async () => {
    const read = await retry((signal) => readGame(id, signal))
    // A live game is drawn on stage. All that a player can do is see who won.
    if (read.kind === 'LIVE') location.replace(`/results/${read.id}`)
    else game.value = read
  })

onMounted(load)
</script>

<template>
  <OpenGame v-if="game" :game />
  <NotFoundPage v-else-if="hasReason(failure, 'NOT_FOUND', 'INVALID_ARGUMENT')" />
  <FailureCard v-else-if="failure" :failure @retry="load" />
  <LoadingMark v-else />
</template>
