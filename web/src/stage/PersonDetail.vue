<script setup lang="ts">
import type { Person } from './game'

// What tells namesakes apart. Where room is short, the group gives way and the id never does.
defineProps<{ person: Person }>()
</script>

<template>
  <span v-if="person.group || person.idEnding" class="detail">
    <span v-if="person.group" class="group">{{ person.group }}</span>
    <span v-if="person.idEnding" class="id">{{ person.idEnding }}</span>
  </span>
</template>

<style scoped>
.detail {
  display: inline-flex;
  gap: 0.5em;
  max-width: 100%;
  font-weight: 500;
  white-space: nowrap;
}

.group {
  overflow: hidden;
  text-overflow: ellipsis;
}

.id {
  font-variant-numeric: tabular-nums;
}
</style>
