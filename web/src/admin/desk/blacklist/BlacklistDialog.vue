<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { api } from '../../api/staff'
import PlayersPicker from '../players/PlayersPicker.vue'
import ReasonDialog from '../ui/ReasonDialog.vue'

const { gameId } = defineProps<{ gameId: string }>()

const { t } = useI18n()

const playerIds = ref<string[]>([])
const externalIds = ref<string[]>([])
const players = computed(() => [
  ...externalIds.value.map((externalId) => ({ externalId })),
  ...playerIds.value.map((playerId) => ({ playerId })),
])

const add = (reason: string) =>
  api.post('/v1/games/{gameId}/blacklist:add', { path: { gameId }, body: { players: players.value, reason } })
</script>

<template>
  <ReasonDialog
    :title="t('desk.blacklist.add')"
    :hint="t('desk.blacklist.addHint')"
    :action="t('common.add')"
    :submit="add"
    :disabled="players.length === 0"
    optional
  >
    <PlayersPicker v-model:player-ids="playerIds" v-model:external-ids="externalIds" />
  </ReasonDialog>
</template>
