<script setup lang="ts">
import { Search } from '@element-plus/icons-vue'
import { useTimeoutFn } from '@vueuse/core'
import { ElInput } from 'element-plus'
import { ref, watch } from 'vue'

defineProps<{ label: string }>()
const query = defineModel<string>({ default: '' })

const typed = ref(query.value)
watch(query, (text) => (typed.value = text))
const { start: searchSoon } = useTimeoutFn(() => (query.value = typed.value), 250, { immediate: false })
</script>

<template>
  <ElInput
    v-model="typed"
    class="search-box"
    role="searchbox"
    :placeholder="label"
    :aria-label="label"
    :prefix-icon="Search"
    clearable
    @input="searchSoon()"
  />
</template>

<style scoped>
.search-box {
  flex: 1 1 16rem;
  max-width: 24rem;
}
</style>
