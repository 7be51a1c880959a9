<script setup lang="ts">
import { Upload } from '@element-plus/icons-vue'
import { ElIcon } from 'element-plus'

defineProps<{ label: string; accept: string; disabled?: boolean }>()
const emit = defineEmits<{ pick: [file: File] }>()

function pick({ target }: Event) {
  const input = target as HTMLInputElement
  if (input.files?.[0]) emit('pick', input.files[0])
  input.value = '' // The same file, once mended, can then be picked again.
}
</script>

<template>
  <label class="file-picker">
    <ElIcon :size="20" aria-hidden="true"><Upload /></ElIcon>
    {{ label }}
    <input type="file" :accept :disabled @change="pick" />
  </label>
</template>

<style scoped>
.file-picker {
  position: relative;
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-height: 4.5rem;
  padding: var(--space-3);
  border: 1px dashed var(--ink-soft);
  border-radius: var(--radius-sm);
  background: var(--canvas);
  overflow-wrap: anywhere;
}

.file-picker:focus-within {
  outline: 2px solid;
}

/* It covers the box, so that a file can be dropped anywhere on it. */
input {
  position: absolute;
  inset: 0;
  width: 100%;
  cursor: pointer;
  opacity: 0;
}
</style>
