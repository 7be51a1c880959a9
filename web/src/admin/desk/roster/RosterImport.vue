<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { download, type Schemas } from '@/shared/api'
import { language } from '@/shared/language'
import { api } from '../../api/staff'
import type { Column } from '../../ui/column'
import DataTable from '../../ui/DataTable.vue'
import ImportDialog from '../../ui/ImportDialog.vue'
import ExportButton from '../ui/ExportButton.vue'
import TwoLines from '../ui/TwoLines.vue'

/** Enough to see that the columns and the encoding were understood, and to keep the button in view. */
const sampleSize = 5

defineProps<{ gameId: string }>()
const open = defineModel<boolean>({ required: true })
const emit = defineEmits<{ imported: [] }>()

const { t } = useI18n()

const saveTemplate = (format: Schemas['Format']) =>
  download(api, '/v1/entrants:template', { query: { format, language: language.value } })
const describe = (enrolment: Schemas['Enrolment']) => t('desk.importTally', enrolment)

const columns = computed<Column<Schemas['Entrant']>[]>(() => [
  { key: 'name', label: t('desk.personName') },
  { key: 'group', label: t('desk.roster.group'), text: (entrant) => entrant.group },
  { key: 'contact', label: t('desk.roster.contact') },
  { key: 'tickets', label: t('desk.roster.tickets'), text: (entrant) => entrant.tickets ?? 1, align: 'right' },
])
</script>

<template>
  <ImportDialog
    v-model="open"
    :title="t('desk.roster.import')"
    :path="`/v1/games/${gameId}/entrants:import`"
    :describe
    @imported="emit('imported')"
  >
    <template #hint>
      <div class="row">
        <p>{{ t('desk.roster.importHint') }}</p>
        <ExportButton :label="t('desk.roster.template')" :save="saveTemplate" />
      </div>
    </template>
    <template #preview="{ result }">
      <h3>{{ t('desk.roster.sample') }}</h3>
      <DataTable :rows="result.sample.slice(0, sampleSize)" :columns>
        <template #name="{ row }"><TwoLines :text="row.name" :note="row.externalId" /></template>
        <template #contact="{ row }"><TwoLines :text="row.phone" :note="row.email" /></template>
      </DataTable>
    </template>
  </ImportDialog>
</template>
