<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { newRequestId, type Schemas } from '@/shared/api'
import { api } from '../../api/staff'
import FormField from '../../ui/FormField.vue'
import { among, entrantChoice } from '../searches'
import ReasonDialog from '../ui/ReasonDialog.vue'
import SearchSelect from '../ui/SearchSelect.vue'

const { gameId, round } = defineProps<{ gameId: string; round: Schemas['Round'] }>()

const { t } = useI18n()

const requestId = newRequestId()
const winners = among(round.winners.map(entrantChoice))
const entrantIds = ref<string[]>([])

const replace = (reason: string) =>
  api.post('/v1/games/{gameId}/rounds/{roundId}:replace', {
    path: { gameId, roundId: round.id },
    body: { entrantIds: entrantIds.value, reason, requestId },
  })
</script>

<template>
  <ReasonDialog
    :title="t('desk.rounds.replaceTitle', round)"
    :hint="t('desk.rounds.replaceHint')"
    :action="t('desk.rounds.replace')"
    :submit="replace"
    :disabled="entrantIds.length === 0"
  >
    <FormField path="entrantIds" :label="t('desk.rounds.absentees')" required>
      <SearchSelect v-model="entrantIds" :source="winners" />
    </FormField>
  </ReasonDialog>
</template>
