<script setup lang="ts">
import { ElConfigProvider } from 'element-plus'
import en from 'element-plus/es/locale/lang/en'
import zh from 'element-plus/es/locale/lang/zh-cn'
import { language } from '@/shared/language'

const locales = { en, zh }
</script>

<template>
  <ElConfigProvider :locale="locales[language]">
    <RouterView />
  </ElConfigProvider>
</template>
