<script setup lang="ts" generic="Row">
import { ElButton } from 'element-plus'
import { computed, toRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Column } from './column'
import DataTable from './DataTable.vue'
import ResourceView from './ResourceView.vue'
import SearchBox from './SearchBox.vue'
import type { PagedList } from './usePagedList'

const { list } = defineProps<{
  list: PagedList<Row>
  columns: Column<Row>[]
  /** The label of a search box, which sets the filter named query. */
  search?: string
  empty?: string
}>()
defineSlots<Record<string, (props: { row: Row }) => unknown> & { filters?: () => unknown }>()

const { t } = useI18n()
const filters = toRef(() => list.filters)
const hasNext = computed(() => !!list.page.value?.nextPageToken)

// Until a page has come, the token at hand is still that of the page before.
const turn = (to: () => unknown) => list.page.loading || to()
</script>

<template>
  <div class="card stack">
    <div v-if="search || $slots.filters" class="row">
      <SearchBox v-if="search" v-model="filters.query" :label="search" />
      <slot name="filters" />
    </div>
    <ResourceView :resource="list.page">
      <DataTable
        v-if="!list.page.error"
        :rows="list.rows"
        :columns
        :empty="list.filtered ? t('common.noMatch') : empty"
        :aria-busy="list.page.loading"
      >
        <template v-for="{ key } in columns.filter(({ key }) => $slots[key])" #[key]="{ row }">
          <slot :name="key" :row />
        </template>
      </DataTable>
    </ResourceView>
    <div v-if="hasNext || list.pageNumber > 1" class="row end">
      <span class="muted" role="status">{{ t('common.page', { number: list.pageNumber }) }}</span>
      <ElButton :disabled="list.pageNumber === 1" @click="turn(list.previous)">{{ t('common.previous') }}</ElButton>
      <ElButton :disabled="!hasNext || !!list.page.error" @click="turn(list.next)">{{ t('common.next') }}</ElButton>
    </div>
  </div>
</template>
