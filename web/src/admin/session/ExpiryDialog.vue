<script setup lang="ts">
import { ElButton, ElDialog } from 'element-plus'
import { useI18n } from 'vue-i18n'
import { me, session, signOut } from '../api/staff'
import SignInForm from './SignInForm.vue'

const { t } = useI18n()
</script>

<template>
  <ElDialog
    v-if="me && !session.me.value"
    model-value
    append-to-body
    width="26rem"
    :title="t('session.expired')"
    :show-close="false"
    :close-on-click-modal="false"
    :close-on-press-escape="false"
  >
    <div class="stack">
      <p class="muted">{{ t('session.expiredHint') }}</p>
      <SignInForm :email="me.email">
        <ElButton text @click="signOut">{{ t('session.someoneElse') }}</ElButton>
      </SignInForm>
    </div>
  </ElDialog>
</template>
