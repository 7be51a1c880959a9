<script setup lang="ts">
import { ElButton, ElDialog, ElMessage } from 'element-plus'
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { formatNumber } from '@/shared/format'
import { api } from '../api/staff'
import FigureList from '../ui/FigureList.vue'
import ImportDialog from '../ui/ImportDialog.vue'
import ResourceView from '../ui/ResourceView.vue'
import { useResource } from '../ui/useResource'
import type { Product } from './product'

interface Imported {
  added: number
  repeated: number
}

const { product } = defineProps<{ product: Pick<Product, 'id' | 'name'> }>()
const emit = defineEmits<{ close: [] }>()
const { t } = useI18n()

const pool = useResource(() => api.get('/v1/products/{productId}/codes', { path: { productId: product.id } }), {
  pollMs: 3000,
})
const importing = ref(false)

const describe = ({ added, repeated }: Imported) =>
  t('codes.preview', { added: formatNumber(added), repeated: formatNumber(repeated) })

function showImported({ added }: Imported) {
  ElMessage.success(t('codes.imported', { added: formatNumber(added) }))
  void pool.reload()
}
</script>

<template>
  <ElDialog model-value append-to-body :title="t('codes.of', { name: product.name })" @close="emit('close')">
    <div class="stack">
      <ResourceView v-slot="{ value: { codes, given, waiting } }" :resource="pool">
        <FigureList
          :figures="[
            [t('codes.left'), Number(codes) - Number(given)],
            [t('codes.given'), given],
            [t('codes.waiting'), waiting],
          ]"
        />
      </ResourceView>
      <p class="muted">{{ t('codes.hint') }}</p>
      <div class="row end">
        <ElButton type="primary" @click="importing = true">{{ t('codes.import') }}</ElButton>
      </div>
    </div>
    <ImportDialog
      v-model="importing"
      :title="t('codes.import')"
      :path="`/v1/products/${product.id}/codes:import`"
      :describe
      @imported="showImported"
    >
      <template #hint>{{ t('codes.importHint') }}</template>
    </ImportDialog>
  </ElDialog>
</template>
