<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'

defineProps<{ gameId: string; results: Schemas['Results'] }>()

const { t } = useI18n()
</script>

<template>
  <section class="card stack">
    <h2 class="card-title">{{ t('proof.title') }}</h2>
    <p class="soft">{{ t('proof.text') }}</p>
    <dl v-for="hash in ['commitment', 'logHash'] as const" :key="hash">
      <dt class="soft">{{ t(`proof.${hash}`) }}</dt>
      <dd>{{ results[hash] }}</dd>
    </dl>
    <a class="button quiet" :href="`/v1/games/${gameId}/proof`" download="proof.json">{{ t('proof.download') }}</a>
    <dl>
      <dt class="soft">{{ t('proof.command') }}</dt>
      <dd>flashdraw verify proof.json</dd>
    </dl>
  </section>
</template>

<style scoped>
dd {
  font: var(--text-sm) var(--font-mono);
}
</style>
