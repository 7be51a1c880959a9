<script setup lang="ts">
import { ElInput } from 'element-plus'
import { ref, watch } from 'vue'
import { formatZone } from '@/shared/format'
import FormField from '../ui/FormField.vue'
import { clockAt, timeAt } from './clock'

const { zone } = defineProps<{ zone: string; label: string; disabled?: boolean }>()
const time = defineModel<string>()

// What is typed stays as typed, so that a half-written year is not corrected under the user's fingers.
const typed = ref('')
watch(
  [time, () => zone],
  () => {
    if (timeAt(typed.value, zone) !== time.value) typed.value = clockAt(time.value, zone)
  },
  { immediate: true },
)
</script>

<template>
  <FormField :label="`${label} (${formatZone(zone, time)})`">
    <ElInput
      v-model="typed"
      type="datetime-local"
      max="2199-12-31T23:59"
      :disabled
      @input="time = timeAt($event, zone)"
    />
  </FormField>
</template>
