<script setup lang="ts">
import { useI18n } from 'vue-i18n'

// The console shares its sign-in, so the controls appear here as soon as the other tab has one.
const { t } = useI18n()
</script>

<template>
  <a href="/admin/sign-in" target="_blank">{{ t('screen.signIn') }}</a>
</template>
