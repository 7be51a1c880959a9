<script setup lang="ts">
import { Close } from '@element-plus/icons-vue'
import { ElButton } from 'element-plus'
import { useI18n } from 'vue-i18n'

/** Shows that a link has narrowed a list to one id, and undoes that. The message is a key, and names the {id}. */
defineProps<{ message: string }>()
const id = defineModel<string>({ required: true })

const { t } = useI18n()
</script>

<template>
  <ElButton v-if="id" :icon="Close" round :title="t('desk.clearFilter')" @click="id = ''">{{
    t(message, { id })
  }}</ElButton>
</template>
