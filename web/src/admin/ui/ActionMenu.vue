<script setup lang="ts">
import { ArrowDown } from '@element-plus/icons-vue'
import { ElButton, ElDropdown, ElDropdownItem, ElDropdownMenu, ElIcon } from 'element-plus'

defineProps<{ label: string; items: { label: string; act: () => unknown }[] }>()
</script>

<template>
  <ElDropdown trigger="click" placement="bottom-end" :persistent="false">
    <ElButton>
      {{ label }}
      <ElIcon class="el-icon--right" aria-hidden="true"><ArrowDown /></ElIcon>
    </ElButton>
    <template #dropdown>
      <ElDropdownMenu>
        <ElDropdownItem v-for="item in items" :key="item.label" @click="item.act()">{{ item.label }}</ElDropdownItem>
      </ElDropdownMenu>
    </template>
  </ElDropdown>
</template>
