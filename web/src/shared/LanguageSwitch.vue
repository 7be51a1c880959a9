<script setup lang="ts">
import { computed } from 'vue'
import { language } from './language'

// Each language is offered in its own words, for those who cannot read the present one.
const other = computed(() =>
  language.value === 'zh' ? ({ tag: 'en', name: 'English' } as const) : ({ tag: 'zh', name: '中文' } as const),
)
</script>

<template>
  <button type="button" class="language-switch" :lang="other.tag" @click="language = other.tag">
    {{ other.name }}
  </button>
</template>

<style>
.language-switch {
  min-height: 2.25rem;
  padding: 0 var(--space-3);
  border: 0;
  border-radius: var(--radius-full);
  background: none;
  color: inherit;
  font-size: var(--text-sm);
}
</style>
