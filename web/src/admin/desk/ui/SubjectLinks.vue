<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { isSet } from '../names'

/** Links to what a message is about. */
const { playerId = '0' } = defineProps<{ gameId: string; playerId?: string; hitId?: string }>()

const { t } = useI18n()
</script>

<template>
  <div v-if="isSet(gameId) || isSet(playerId)" class="row">
    <RouterLink v-if="isSet(gameId)" :to="`/games/${gameId}`">{{ t('desk.gameNumber', { id: gameId }) }}</RouterLink>
    <RouterLink v-if="isSet(playerId)" :to="`/players/${playerId}`">{{
      t('desk.playerNumber', { id: playerId })
    }}</RouterLink>
  </div>
  <small v-if="hitId" class="muted">{{ t('desk.hitNumber', { id: hitId }) }}</small>
</template>
