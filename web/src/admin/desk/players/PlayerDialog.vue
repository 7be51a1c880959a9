<script setup lang="ts">
import { ElInput } from 'element-plus'
import { useI18n } from 'vue-i18n'
import { api } from '../../api/staff'
import FormField from '../../ui/FormField.vue'
import NumberInput from '../../ui/NumberInput.vue'
import type { Player } from '../names'
import TaskDialog from '../ui/TaskDialog.vue'
import { useDraft } from '../ui/useDraft'
import ContactFields from './ContactFields.vue'

/** Without a player, it creates one. */
const { player } = defineProps<{ player?: Player }>()

const { t } = useI18n()
const { draft, changes } = useDraft({ name: '', externalId: '', level: 0, email: '', phone: '' }, player)

const save = () =>
  player
    ? api.patch('/v1/players/{id}', { path: { id: player.id }, body: changes() })
    : api.post('/v1/players', { body: draft })
</script>

<template>
  <TaskDialog
    :title="t(player ? 'desk.players.edit' : 'desk.players.add')"
    :hint="player ? undefined : t('desk.players.addHint')"
    :submit="save"
  >
    <div class="fields">
      <FormField path="name" :label="t('desk.personName')"><ElInput v-model="draft.name" /></FormField>
      <FormField path="externalId" :label="t('desk.players.externalId')">
        <ElInput v-model="draft.externalId" :disabled="!!player" />
      </FormField>
      <ContactFields v-model:email="draft.email" v-model:phone="draft.phone" />
      <FormField path="level" :label="t('desk.players.level')" :hint="t('desk.players.levelHint')">
        <NumberInput v-model="draft.level" :blank="0" />
      </FormField>
    </div>
  </TaskDialog>
</template>
