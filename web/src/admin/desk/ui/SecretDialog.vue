<script setup lang="ts">
import { ElButton, ElDialog } from 'element-plus'
import { useI18n } from 'vue-i18n'
import CopyField from '../../ui/CopyField.vue'
import NoteBox from '../../ui/NoteBox.vue'

/** Shows what the server tells only once, and so does not close by a slip. */
defineProps<{ title: string; secret: string }>()
const emit = defineEmits<{ close: [] }>()

const { t } = useI18n()
</script>

<template>
  <ElDialog
    model-value
    :title
    append-to-body
    :close-on-click-modal="false"
    :close-on-press-escape="false"
    :show-close="false"
  >
    <div class="stack">
      <NoteBox tone="warning">{{ t('desk.shownOnce') }}</NoteBox>
      <CopyField :text="secret" :label="title" />
      <div class="row end">
        <ElButton type="primary" @click="emit('close')">{{ t('desk.stored') }}</ElButton>
      </div>
    </div>
  </ElDialog>
</template>
