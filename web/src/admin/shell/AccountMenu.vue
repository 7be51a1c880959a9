<script setup lang="ts">
import { ElDropdown, ElDropdownItem, ElDropdownMenu } from 'element-plus'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import LanguageSwitch from '@/shared/LanguageSwitch.vue'
import { me, signOut } from '../api/staff'
import PasswordDialog from '../session/PasswordDialog.vue'

const { t } = useI18n()
const changingPassword = ref(false)
</script>

<template>
  <div v-if="me" class="account">
    <ElDropdown trigger="click" placement="top-start" :persistent="false">
      <button type="button" class="person">
        <strong>{{ me.name || me.email }}</strong>
        <small>{{ t(`role.${me.role}`) }}</small>
      </button>
      <template #dropdown>
        <ElDropdownMenu>
          <ElDropdownItem v-if="me.email" @click="changingPassword = true">{{
            t('session.changePassword')
          }}</ElDropdownItem>
          <ElDropdownItem @click="signOut">{{ t('session.signOut') }}</ElDropdownItem>
        </ElDropdownMenu>
      </template>
    </ElDropdown>
    <LanguageSwitch />
    <PasswordDialog v-if="changingPassword" v-model="changingPassword" />
  </div>
</template>

<style scoped>
.account {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding-block: var(--space-2);
  border-top: 1px solid #38242b;
}

.el-dropdown {
  color: inherit;
}

.person {
  display: grid;
  padding: var(--space-2) var(--space-3);
  border: 0;
  background: none;
  color: inherit;
  line-height: 1.4;
  text-align: start;
}

strong {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
