<script setup lang="ts">
import GameView from './GameView.vue'
import type { Game } from './seat'
import { useServerSeat } from './serverSeat'
import WinnersTicker from './WinnersTicker.vue'

const props = defineProps<{ game: Game }>()
const seat = useServerSeat(props.game)
</script>

<template>
  <GameView :seat><WinnersTicker :game-id="game.id" /></GameView>
</template>
