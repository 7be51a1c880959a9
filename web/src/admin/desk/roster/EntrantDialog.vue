<script setup lang="ts">
import { ElInput } from 'element-plus'
import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'
import { api } from '../../api/staff'
import FormField from '../../ui/FormField.vue'
import NumberInput from '../../ui/NumberInput.vue'
import ContactFields from '../players/ContactFields.vue'
import TaskDialog from '../ui/TaskDialog.vue'
import { useDraft } from '../ui/useDraft'

/** Without an entrant, it adds one. */
const { gameId, entrant } = defineProps<{ gameId: string; entrant?: Schemas['Entrant'] }>()

const { t } = useI18n()
const { draft, changes } = useDraft({ name: '', externalId: '', group: '', email: '', phone: '', tickets: 1 }, entrant)

// Adding somebody who is there already updates them, so it too sends only what was typed.
const save = () =>
  entrant
    ? api.patch('/v1/games/{gameId}/entrants/{id}', { path: { gameId, id: entrant.id }, body: changes() })
    : api.post('/v1/games/{gameId}/entrants', { path: { gameId }, body: changes() })
</script>

<template>
  <TaskDialog :title="t(entrant ? 'desk.roster.edit' : 'desk.roster.add')" :submit="save">
    <div class="fields">
      <FormField path="name" :label="t('desk.personName')" required><ElInput v-model="draft.name" /></FormField>
      <FormField path="externalId" :label="t('desk.roster.externalId')"
        ><ElInput v-model="draft.externalId"
      /></FormField>
      <ContactFields v-model:email="draft.email" v-model:phone="draft.phone" />
      <FormField path="group" :label="t('desk.roster.group')"><ElInput v-model="draft.group" /></FormField>
      <FormField path="tickets" :label="t('desk.roster.tickets')" :hint="t('desk.roster.ticketsHint')">
        <NumberInput v-model="draft.tickets" :blank="1" />
      </FormField>
    </div>
  </TaskDialog>
</template>
