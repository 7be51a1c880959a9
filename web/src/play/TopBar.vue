<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import LanguageSwitch from '@/shared/LanguageSwitch.vue'
import LineIcon from '@/shared/ui/LineIcon.vue'
import { session, signInAsked } from './account/session'

const { t } = useI18n()
</script>

<template>
  <header class="bar">
    <RouterLink to="/play" class="item"><LineIcon name="grid" />{{ t('list.link') }}</RouterLink>
    <LanguageSwitch class="language" />
    <RouterLink v-if="session.me.value" to="/play/prizes" class="item framed">
      <LineIcon name="gift" />{{ t('prizes.title') }}
    </RouterLink>
    <button v-else type="button" class="item framed" @click="signInAsked = true">{{ t('signIn.submit') }}</button>
  </header>
</template>

<style scoped>
.bar {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  max-width: var(--page-width);
  margin: auto;
  padding: var(--space-3) var(--space-4);
}

.language {
  margin-left: auto;
}

.item {
  display: inline-flex;
  align-items: center;
  gap: var(--space-2);
  min-height: 2.25rem;
  border: 0;
  background: none;
  color: inherit;
  font-size: var(--text-sm);
  font-weight: 500;
  text-decoration: none;
}

.framed {
  padding: 0 var(--space-4);
  border: 1px solid var(--veil-line);
  border-radius: var(--radius-full);
}
</style>
