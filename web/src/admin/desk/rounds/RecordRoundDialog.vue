<script setup lang="ts">
import { ElSelect } from 'element-plus'
import { reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import { newRequestId, type Schemas } from '@/shared/api'
import { api } from '../../api/staff'
import FormField from '../../ui/FormField.vue'
import { prizeChoices } from '../names'
import { presentEntrants } from '../searches'
import ReasonDialog from '../ui/ReasonDialog.vue'
import SearchSelect from '../ui/SearchSelect.vue'

const { game } = defineProps<{ game: Schemas['Game'] }>()

const { t } = useI18n()

const round = reactive({ prizeId: '', entrantIds: [] as string[], requestId: newRequestId() })

const record = (reason: string) =>
  api.post('/v1/games/{gameId}/rounds:record', { path: { gameId: game.id }, body: { ...round, reason } })
</script>

<template>
  <ReasonDialog
    :title="t('desk.rounds.record')"
    :hint="t('desk.rounds.recordHint')"
    :action="t('common.save')"
    :submit="record"
    :disabled="!round.prizeId || round.entrantIds.length === 0"
  >
    <FormField path="prizeId" :label="t('desk.prize')" required>
      <ElSelect v-model="round.prizeId" :options="prizeChoices(game.prizes)" />
    </FormField>
    <FormField path="entrantIds" :label="t('desk.rounds.winners')" required>
      <SearchSelect v-model="round.entrantIds" :source="presentEntrants(game.id)" />
    </FormField>
  </ReasonDialog>
</template>
