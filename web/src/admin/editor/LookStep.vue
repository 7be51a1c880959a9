<script setup lang="ts">
import { ElInput } from 'element-plus'
import { useI18n } from 'vue-i18n'
import { tokenValue } from '../styles/tokens'
import FormField from '../ui/FormField.vue'
import ImageInput from '../ui/ImageInput.vue'
import PagePanel from '../ui/PagePanel.vue'
import { useEditor } from './useEditor'

const { t } = useI18n()
const { draft } = useEditor()

const brandColor = tokenValue('--brand')
</script>

<template>
  <PagePanel>
    <FormField path="theme.color" :label="t('field.color')" :hint="t('field.colorHint')">
      <div class="color">
        <input
          type="color"
          :value="/^#[\da-f]{6}$/i.test(draft.theme.color) ? draft.theme.color : brandColor"
          :aria-label="t('field.palette')"
          @input="draft.theme.color = ($event.target as HTMLInputElement).value"
        />
        <ElInput v-model.trim="draft.theme.color" :placeholder="brandColor" maxlength="7" clearable />
      </div>
    </FormField>
    <FormField path="theme.bannerUrl" :label="t('field.banner')" :hint="t('field.bannerHint')">
      <ImageInput v-model="draft.theme.bannerUrl" />
    </FormField>
    <FormField path="rulesText" :label="t('field.rulesText')" :hint="t('field.rulesTextHint')">
      <ElInput v-model="draft.rulesText" type="textarea" :rows="8" maxlength="10000" />
    </FormField>
  </PagePanel>
</template>

<style scoped>
.color {
  display: grid;
  grid-template-columns: 3rem 9rem;
  gap: var(--space-2);
}

[type='color'] {
  height: 100%;
  padding: 0 2px;
  border: 1px solid var(--el-border-color);
  border-radius: var(--radius-sm);
  background: none;
  cursor: pointer;
}
</style>
