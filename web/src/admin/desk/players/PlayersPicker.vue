<script setup lang="ts">
import { ElInput } from 'element-plus'
import { ref, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import FormField from '../../ui/FormField.vue'
import { players } from '../searches'
import SearchSelect from '../ui/SearchSelect.vue'

/** Names a few players by searching, or many by pasting a column of the company's ids. */
const playerIds = defineModel<string[]>('playerIds', { required: true })
const externalIds = defineModel<string[]>('externalIds', { required: true })

const { t } = useI18n()

const pasted = ref('')
watch(pasted, (text) => {
  const lines = text.split('\n').map((line) => line.trim())
  externalIds.value = [...new Set(lines.filter(Boolean))]
})
</script>

<template>
  <FormField path="playerIds" :label="t('desk.players.title')">
    <SearchSelect v-model="playerIds" :source="players" />
  </FormField>
  <FormField path="externalIds" :label="t('desk.players.paste')" :hint="t('desk.players.pasteHint')">
    <ElInput v-model="pasted" type="textarea" :rows="3" />
  </FormField>
</template>
