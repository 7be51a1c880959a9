<script setup lang="ts">
import { ElCheckbox, ElInput } from 'element-plus'
import { useI18n } from 'vue-i18n'
import TimeField from '../games/TimeField.vue'
import FormField from '../ui/FormField.vue'
import PagePanel from '../ui/PagePanel.vue'
import DailyHours from './DailyHours.vue'
import { useEditor } from './useEditor'
import ZoneField from './ZoneField.vue'

const { t } = useI18n()
const { draft, started, published } = useEditor()

const timed = draft.value.kind !== 'LIVE'

function setRehearsal() {
  if (draft.value.rehearsal) draft.value.listed = false
}
</script>

<template>
  <div class="stack">
    <PagePanel>
      <FormField path="title" :label="t('field.title')" required>
        <ElInput v-model="draft.title" maxlength="200" />
      </FormField>
      <FormField path="description" :label="t('field.description')">
        <ElInput v-model="draft.description" type="textarea" maxlength="10000" />
      </FormField>
      <div class="fields">
        <FormField path="listed" :hint="t('field.listedHint')">
          <ElCheckbox v-model="draft.listed" :label="t('field.listed')" />
        </FormField>
        <FormField path="rehearsal" :hint="t('field.rehearsalHint')">
          <ElCheckbox
            v-model="draft.rehearsal"
            :label="t('games.rehearsal')"
            :disabled="published"
            @change="setRehearsal"
          />
        </FormField>
      </div>
    </PagePanel>
    <PagePanel :title="t('editor.when')" :hint="t(timed ? 'editor.whenHint' : 'editor.liveWhenHint')">
      <div class="fields times">
        <TimeField
          v-model="draft.startTime"
          path="startTime"
          :zone="draft.timeZone"
          :label="t('field.startTime')"
          :required="timed"
          :disabled="timed && started"
        />
        <TimeField
          v-model="draft.endTime"
          path="endTime"
          :zone="draft.timeZone"
          :label="t('field.endTime')"
          :required="timed"
        />
        <ZoneField :disabled="timed && started" />
        <TimeField
          v-model="draft.claimDeadline"
          path="claimDeadline"
          :zone="draft.timeZone"
          :label="t('field.claimDeadline')"
          :hint="t('field.claimDeadlineHint')"
        />
      </div>
    </PagePanel>
    <DailyHours v-if="timed" />
  </div>
</template>

<style scoped>
.times {
  --column: 16rem;
}
</style>
