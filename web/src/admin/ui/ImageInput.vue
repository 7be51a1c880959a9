<script setup lang="ts">
import { ElButton } from 'element-plus'
import { useI18n } from 'vue-i18n'
import FilePicker from './FilePicker.vue'
import UploadProgress from './UploadProgress.vue'
import { useAction } from './useAction'
import { useUpload } from './useUpload'

/** Empty for no image. */
const url = defineModel<string>({ required: true })

const { t } = useI18n()
const { busy, run } = useAction()
const { progress, send } = useUpload<{ url: string }>()

const pick = (file: File) => run(async () => (url.value = (await send('/v1/images', file)).url))
</script>

<template>
  <div class="row image-input">
    <img v-if="url" :src="url" :alt="t('upload.currentImage')" />
    <UploadProgress v-if="progress !== undefined" class="progress" :share="progress" />
    <ElButton v-else-if="url" @click="url = ''">{{ t('upload.removeImage') }}</ElButton>
    <FilePicker
      v-else
      :label="t('upload.chooseImage')"
      accept="image/jpeg,image/png,image/webp,image/gif"
      :disabled="busy"
      @pick="pick"
    />
  </div>
</template>

<style scoped>
.image-input,
.progress {
  width: 100%;
}

img {
  max-width: 100%;
  max-height: 6rem;
  border: 1px solid var(--line);
  border-radius: var(--radius-sm);
}
</style>
