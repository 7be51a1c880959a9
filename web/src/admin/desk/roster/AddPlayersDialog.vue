<script setup lang="ts">
import { ElInput } from 'element-plus'
import { computed, reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import { api } from '../../api/staff'
import FormField from '../../ui/FormField.vue'
import PlayersPicker from '../players/PlayersPicker.vue'
import TaskDialog from '../ui/TaskDialog.vue'

const { gameId } = defineProps<{ gameId: string }>()

const { t } = useI18n()

const body = reactive({ playerIds: [] as string[], externalIds: [] as string[], group: '' })
const nobody = computed(() => body.playerIds.length + body.externalIds.length === 0)

const add = () => api.post('/v1/games/{gameId}/entrants:addPlayers', { path: { gameId }, body })
</script>

<template>
  <TaskDialog
    :title="t('desk.roster.addPlayers')"
    :hint="t('desk.roster.addPlayersHint')"
    :action="t('common.add')"
    :submit="add"
    :disabled="nobody"
  >
    <PlayersPicker v-model:player-ids="body.playerIds" v-model:external-ids="body.externalIds" />
    <FormField path="group" :label="t('desk.roster.group')"><ElInput v-model="body.group" /></FormField>
  </TaskDialog>
</template>
