<script setup lang="ts" generic="Item">
import { Delete, Plus } from '@element-plus/icons-vue'
import { ElButton } from 'element-plus'
import { useI18n } from 'vue-i18n'

defineProps<{ addLabel: string; blank: () => Item; disabled?: boolean }>()
defineSlots<{ default(props: { item: Item; at: number }): unknown }>()
const items = defineModel<Item[]>({ required: true })

const { t } = useI18n()
</script>

<template>
  <div v-for="(item, at) in items" :key="at" class="item">
    <div class="fields narrow"><slot :item :at /></div>
    <ElButton v-if="!disabled" text :icon="Delete" :aria-label="t('common.remove')" @click="items.splice(at, 1)" />
  </div>
  <div v-if="!disabled">
    <ElButton :icon="Plus" @click="items.push(blank())">{{ addLabel }}</ElButton>
  </div>
</template>

<style scoped>
.item {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: var(--space-2);
  padding: var(--space-3);
  border-radius: var(--radius-sm);
  background: var(--canvas);
}

.item > .el-button {
  margin-top: 1.625rem;
  padding-inline: var(--space-2);
}
</style>
