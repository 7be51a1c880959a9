<script setup lang="ts">
import type { Game } from '../games/game'
import { blankGame } from './draft'
import GameEditor from './GameEditor.vue'

const { kind } = defineProps<{ kind: Lowercase<Game['kind']> }>()

const game = blankGame(kind.toUpperCase() as Game['kind'])
</script>

<template>
  <GameEditor :game />
</template>
