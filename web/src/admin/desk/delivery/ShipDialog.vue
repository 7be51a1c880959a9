<script setup lang="ts">
import { ElInput } from 'element-plus'
import { useI18n } from 'vue-i18n'
import { api } from '../../api/staff'
import FormField from '../../ui/FormField.vue'
import NoteBox from '../../ui/NoteBox.vue'
import TaskDialog from '../ui/TaskDialog.vue'
import { useDraft } from '../ui/useDraft'
import AddressLines from './AddressLines.vue'
import type { Delivery } from './delivery'

const { delivery } = defineProps<{ delivery: Delivery }>()

const { t } = useI18n()
const { draft } = useDraft({ carrier: '', trackingNumber: '' }, delivery)

const ship = () => api.post('/v1/hits/{hitId}:ship', { path: { hitId: delivery.hit.id }, body: draft })
</script>

<template>
  <TaskDialog :title="t('desk.shipping.shipTitle', delivery.hit)" :submit="ship">
    <NoteBox v-if="delivery.address" tone="info"><AddressLines :address="delivery.address" /></NoteBox>
    <div class="fields">
      <FormField path="carrier" :label="t('desk.shipping.carrier')"><ElInput v-model="draft.carrier" /></FormField>
      <FormField path="trackingNumber" :label="t('desk.shipping.trackingNumber')"
        ><ElInput v-model="draft.trackingNumber"
      /></FormField>
    </div>
  </TaskDialog>
</template>
