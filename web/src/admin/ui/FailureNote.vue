<script setup lang="ts">
import { computed } from 'vue'
import NoteBox from './NoteBox.vue'
import { useExplanation } from './useExplanation'

/** Details take the place of the server's message. */
const { error } = defineProps<{ error: unknown; details?: string[] }>()

const explain = useExplanation()
const explanation = computed(() => explain(error))
</script>

<template>
  <NoteBox tone="danger" role="alert" class="row spread">
    <div>
      <strong>{{ explanation.summary }}</strong>
      <p v-for="line in details ?? [explanation.detail]" :key="line">{{ line }}</p>
    </div>
    <slot />
  </NoteBox>
</template>
