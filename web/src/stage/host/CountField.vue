<script setup lang="ts">
import { useI18n } from 'vue-i18n'

const { most } = defineProps<{ most: number }>()
const count = defineModel<number>({ required: true })

const { t } = useI18n()

// A clicker may draw while the field has the focus, so each keystroke counts at once. An empty field keeps the count.
function take({ target }: Event) {
  const field = target as HTMLInputElement
  if (!field.value) return
  count.value = field.valueAsNumber = Math.min(Math.max(Math.floor(field.valueAsNumber), 1), most)
}

const restore = ({ target }: Event) => ((target as HTMLInputElement).valueAsNumber = count.value)
</script>

<template>
  <label>
    {{ t('host.count') }}
    <input
      type="number"
      min="1"
      :max="most"
      :value="count"
      :placeholder="String(count)"
      @input="take"
      @blur="restore"
    />
  </label>
</template>
