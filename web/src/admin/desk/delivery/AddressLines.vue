<script setup lang="ts">
import type { Schemas } from '@/shared/api'
import { joined } from '../names'

defineProps<{ address: Schemas['Address'] }>()
</script>

<template>
  <p>{{ joined(address.recipient, address.phone) }}</p>
  <p class="muted">{{ joined(address.text, address.postalCode) }}</p>
</template>
