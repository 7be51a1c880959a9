<script setup lang="ts">
import LanguageSwitch from '@/shared/LanguageSwitch.vue'
</script>

<template>
  <div class="page">
    <header><LanguageSwitch /></header>
    <main class="stack"><RouterView /></main>
  </div>
</template>

<style scoped>
.page {
  --page-width: 48rem;
}

header {
  text-align: end;
}
</style>
