<script setup lang="ts">
import type { Game } from './game'

defineProps<{ kind: Game['kind'] }>()
</script>

<template>
  <svg viewBox="0 0 48 48" aria-hidden="true" class="kind-art">
    <rect width="48" height="48" rx="11" fill="var(--brand-tint)" />
    <g v-if="kind === 'FLASH'">
      <rect x="13" y="9" width="22" height="30" rx="3" fill="var(--brand)" />
      <path d="M13 12a3 3 0 0 1 3-3h16a3 3 0 0 1 3 3v6q-11 8-22 0z" fill="var(--brand-deep)" />
      <circle cx="24" cy="22" r="4" fill="var(--gold)" />
    </g>
    <g v-else-if="kind === 'WHEEL'">
      <rect
        v-for="(_, cell) in 9"
        :key="cell"
        :x="10 + (cell % 3) * 10"
        :y="10 + Math.floor(cell / 3) * 10"
        width="8"
        height="8"
        rx="2"
        :fill="cell === 4 ? '#e9a820' : 'var(--brand)'"
      />
    </g>
    <g v-else>
      <rect x="8" y="11" width="32" height="22" rx="3" fill="var(--brand)" />
      <path d="M22 33h4v3h5v2H17v-2h5z" fill="var(--brand-deep)" />
      <path d="m24 15 2.1 4.4 4.8.6-3.5 3.4.9 4.8-4.3-2.4-4.3 2.4.9-4.8-3.5-3.4 4.8-.6z" fill="var(--gold)" />
    </g>
  </svg>
</template>

<style scoped>
.kind-art {
  flex: none;
  width: var(--art-size, 2.5rem);
}
</style>
