<script setup lang="ts">
import LoadingMark from '@/shared/ui/LoadingMark.vue'
import { arriving, signInAsked } from './account/session'
import SignInDialog from './account/SignInDialog.vue'
import TopBar from './TopBar.vue'
</script>

<template>
  <TopBar :inert="$route.meta.inert" />
  <main class="page">
    <LoadingMark v-if="arriving" />
    <RouterView v-else :key="$route.path" />
  </main>
  <SignInDialog v-if="signInAsked" @close="signInAsked = false" />
</template>
