<script setup lang="ts">
import { ElInput } from 'element-plus'
import { ref, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'
import { api } from '../../api/staff'
import ApiForm from '../../ui/ApiForm.vue'
import FormField from '../../ui/FormField.vue'
import NoteBox from '../../ui/NoteBox.vue'
import PagePanel from '../../ui/PagePanel.vue'
import type { Template } from './template'

/** Tries wording that need not be saved yet. */
const { template, wording } = defineProps<{ template: Template; wording: Schemas['Wording'] }>()

const { t } = useI18n()

const to = ref('')
const trial = shallowRef<Schemas['TryTemplateResponse']>()

async function tryOut() {
  trial.value = undefined
  trial.value = await api.post('/v1/templates/{id}:try', { path: { id: template.id }, body: { wording, to: to.value } })
}
</script>

<template>
  <PagePanel :title="t('desk.templates.try')" :hint="t('desk.templates.tryHint')">
    <ApiForm :submit="tryOut" :action="t(to.trim() ? 'desk.templates.send' : 'desk.templates.preview')">
      <FormField
        path="to"
        :label="t(template.channel === 'MAIL' ? 'desk.email' : 'desk.phone')"
        :hint="t('desk.templates.toHint')"
      >
        <ElInput v-model="to" />
      </FormField>
    </ApiForm>
    <div v-if="trial" class="stack" role="status">
      <NoteBox v-if="trial.sent" tone="success">{{ t('desk.states.notice.SENT') }}</NoteBox>
      <NoteBox v-else-if="trial.cause" tone="danger">{{ t('desk.notSent', trial) }}</NoteBox>
      <div class="stack sample">
        <h3 v-if="trial.subject">{{ trial.subject }}</h3>
        <p>{{ trial.body }}</p>
      </div>
    </div>
  </PagePanel>
</template>

<style scoped>
.sample {
  padding: var(--space-4);
  border-radius: var(--radius-sm);
  background: var(--canvas);
  white-space: pre-wrap;
}
</style>
