<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const { text, label } = defineProps<{ text: string; label: string }>()

const code = computed(() => encode(text, { ecc: 'M', border: 4 }))
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <svg role="img" :aria-label="label" :viewBox="`0 0 ${code.size} ${code.size}`" shape-rendering="crispEdges">
    <rect :width="code.size" :height="code.size" fill="#fff" />
    <path :d="path" fill="#000" />
  </svg>
</template>
