<script setup lang="ts">
import { ElInput } from 'element-plus'
import { reactive } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'
import { api } from '../../api/staff'
import FormField from '../../ui/FormField.vue'
import TaskDialog from '../ui/TaskDialog.vue'
import RoleField from './RoleField.vue'

const emit = defineEmits<{ created: [key: Schemas['ApiKey']] }>()

const { t } = useI18n()
const body = reactive<Schemas['CreateApiKeyRequest']>({ name: '', role: 'BACKEND' })

const create = async () => emit('created', await api.post('/v1/apiKeys', { body }))
</script>

<template>
  <TaskDialog :title="t('desk.keys.add')" :action="t('common.create')" :submit="create">
    <FormField path="name" :label="t('common.name')" :hint="t('desk.keys.nameHint')" required
      ><ElInput v-model="body.name"
    /></FormField>
    <RoleField v-model="body.role" :roles="['BACKEND', 'CLERK', 'OPERATOR', 'ADMIN']" />
  </TaskDialog>
</template>
