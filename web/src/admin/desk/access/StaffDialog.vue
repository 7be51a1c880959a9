<script setup lang="ts">
import { ElInput } from 'element-plus'
import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'
import { api } from '../../api/staff'
import FormField from '../../ui/FormField.vue'
import TaskDialog from '../ui/TaskDialog.vue'
import { useDraft } from '../ui/useDraft'
import RoleField from './RoleField.vue'

/** Without an account, it creates one. */
const { staff } = defineProps<{ staff?: Schemas['Staff'] }>()

const { t } = useI18n()
const { draft, changes } = useDraft<Schemas['CreateStaffRequest']>(
  { email: '', name: '', role: 'CLERK', password: '' },
  staff,
)

const save = () =>
  staff
    ? api.patch('/v1/staff/{id}', { path: { id: staff.id }, body: changes() })
    : api.post('/v1/staff', { body: draft })
</script>

<template>
  <TaskDialog :title="t(staff ? 'desk.staff.edit' : 'desk.staff.add')" :submit="save">
    <div class="fields">
      <FormField path="name" :label="t('desk.personName')"><ElInput v-model="draft.name" /></FormField>
      <FormField path="email" :label="t('desk.email')" required>
        <ElInput v-model="draft.email" type="email" autocomplete="off" :disabled="!!staff" />
      </FormField>
    </div>
    <RoleField v-model="draft.role" :roles="['CLERK', 'OPERATOR', 'ADMIN']" />
    <FormField
      path="password"
      :label="t(staff ? 'session.newPassword' : 'session.password')"
      :hint="t(staff ? 'desk.staff.passwordHint' : 'session.passwordHint')"
      :required="!staff"
    >
      <ElInput v-model="draft.password" type="password" autocomplete="new-password" show-password />
    </FormField>
  </TaskDialog>
</template>
