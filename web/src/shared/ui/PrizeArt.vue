<script setup lang="ts">
import type { Schemas } from '../api'

// A product's own image, or else a drawing of its kind. The prize's name always stands beside it.
defineProps<{ kind?: Schemas['Product.Kind'] | 'MISS'; imageUrl?: string }>()
</script>

<template>
  <img v-if="imageUrl" class="art" :src="imageUrl" alt="" />
  <svg v-else class="art" viewBox="0 0 48 48" aria-hidden="true">
    <template v-if="kind === 'POINTS'">
      <circle cx="24" cy="26" r="18" fill="#e08a12" />
      <circle cx="24" cy="23" r="18" fill="#ffc24b" />
      <circle cx="24" cy="23" r="13" fill="#ffdf94" />
      <path d="m24 14 2.8 5.8 6.2.8-4.5 4.4 1.1 6.2-5.6-3-5.6 3 1.1-6.2-4.5-4.4 6.2-.8z" fill="#e08a12" />
    </template>
    <g v-else-if="kind === 'CODE'" transform="rotate(-10 24 24)">
      <path
        d="M7 11h34a3 3 0 0 1 3 3v6a4 4 0 0 0 0 8v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a4 4 0 0 0 0-8v-6a3 3 0 0 1 3-3"
        fill="#f0643a"
      />
      <g fill="none" stroke="#fff3d6" stroke-width="2" stroke-linecap="round">
        <path d="M33 14v21" stroke-dasharray="1.5 4.5" />
        <path d="m15 30 10-12" />
        <circle cx="15.5" cy="20" r="2.2" />
        <circle cx="24.5" cy="28" r="2.2" />
      </g>
    </g>
    <template v-else-if="kind === 'MISS'">
      <circle cx="24" cy="24" r="18" fill="#f3dfc1" />
      <path
        d="M18 19v3M30 19v3M17 29c4 4 10 4 14 0"
        fill="none"
        stroke="#a9793a"
        stroke-width="2.5"
        stroke-linecap="round"
      />
    </template>
    <template v-else>
      <path
        d="M24 15C10 15 13 2 19.5 7 22 9 24 15 24 15s2-6 4.5-8C35 2 38 15 24 15"
        fill="none"
        stroke="#f5a623"
        stroke-width="3"
      />
      <rect x="9" y="22" width="30" height="21" rx="3" fill="#d92b27" />
      <path d="M9 23h30v4H9z" fill="#b01c1c" />
      <rect x="6" y="15" width="36" height="9.5" rx="2.5" fill="#f0483c" />
      <path d="M21 15h6v28h-6z" fill="#ffc24b" />
    </template>
  </svg>
</template>

<style scoped>
.art {
  display: block;
  flex: none;
  width: var(--art-size, 3rem);
  aspect-ratio: 1;
  border-radius: var(--radius-sm);
  object-fit: contain;
}
</style>
