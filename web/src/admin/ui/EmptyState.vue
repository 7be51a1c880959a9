<script setup lang="ts">
defineProps<{ text: string }>()
</script>

<template>
  <div class="empty-state">
    <svg viewBox="0 0 96 72" width="96" height="72" aria-hidden="true">
      <ellipse cx="48" cy="66" rx="34" ry="4" fill="var(--line)" />
      <g fill="var(--surface)" stroke="#c9b8b0" stroke-width="2" stroke-linejoin="round">
        <path d="M27 36h42v29H27zM23 26h50v10H23z" />
        <path d="M44 26h8v39h-8z" fill="var(--gold)" />
        <path d="M48 26c-18 0-16-19-6-12 3 2 5 7 6 12 1-5 3-10 6-12 10-7 12 12-6 12z" fill="var(--brand-tint)" />
      </g>
    </svg>
    <p class="muted">{{ text }}</p>
    <slot />
  </div>
</template>

<style scoped>
.empty-state {
  display: grid;
  justify-items: center;
  gap: var(--space-3);
  padding: var(--space-6) var(--space-4);
  text-align: center;
}
</style>
