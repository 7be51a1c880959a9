<script setup lang="ts">
import { api } from '../api/staff'
import ResourceView from '../ui/ResourceView.vue'
import { useResource } from '../ui/useResource'
import GameEditor from './GameEditor.vue'

const { id } = defineProps<{ id: string }>()

const resource = useResource(() => api.get('/v1/games/{id}', { path: { id } }))
</script>

<template>
  <div>
    <ResourceView v-slot="{ value: game }" :resource><GameEditor :game /></ResourceView>
  </div>
</template>
