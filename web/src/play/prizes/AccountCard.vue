<script setup lang="ts">
import { onMounted, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'
import { formatNumber } from '@/shared/format'
import { useTask } from '@/shared/ui/task'
import { session } from '../account/session'

defineProps<{ me: Schemas['Me'] }>()

const { t } = useI18n()
const points = ref<string>()
const reading = useTask()
const leaving = useTask()

onMounted(() => reading.run(async () => (points.value = (await session.api.get('/v1/me/wallet')).points)))
</script>

<template>
  <div class="account row">
    <div class="grow">
      <b>{{ me.name || me.email || me.phone || t('winners.somebody') }}</b>
      <p v-if="points">{{ t('terms.points', { points: formatNumber(points) }) }}</p>
    </div>
    <button type="button" class="link" @click="leaving.run(() => session.signOut())">{{ t('prizes.signOut') }}</button>
  </div>
</template>

<style scoped>
.account {
  min-height: 4.25rem;
  padding: var(--space-3) 1.25rem;
  border-radius: var(--radius-lg);
  background: var(--veil);
}

p {
  font-size: var(--text-sm);
}

.link {
  flex: none;
  color: inherit;
}
</style>
