<script setup lang="ts">
import { ElInputNumber } from 'element-plus'

/** An empty box stands for `blank`, or else for no value. */
const {
  min = 0,
  max = 1_000_000_000,
  blank = undefined,
} = defineProps<{ min?: number; max?: number; blank?: number }>()
const value = defineModel<number>()
</script>

<template>
  <ElInputNumber
    :model-value="value"
    :min
    :max
    :precision="0"
    :controls="false"
    align="left"
    inputmode="numeric"
    @update:model-value="value = $event ?? blank"
  />
</template>
