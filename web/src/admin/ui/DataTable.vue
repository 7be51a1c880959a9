<script setup lang="ts" generic="Row">
import { useI18n } from 'vue-i18n'
import type { Column } from './column'
import EmptyState from './EmptyState.vue'

defineProps<{ rows: Row[]; columns: Column<Row>[]; empty?: string }>()
defineSlots<Record<string, (props: { row: Row }) => unknown>>()

const { t } = useI18n()
</script>

<template>
  <EmptyState v-if="rows.length === 0" :text="empty ?? t('common.empty')" />
  <div v-else class="data-table">
    <table>
      <thead>
        <tr>
          <th
            v-for="{ key, label, width, align } in columns"
            :key
            scope="col"
            :class="align"
            :style="{ width: width && `${width}px` }"
          >
            {{ label }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows" :key="index">
          <td v-for="{ key, label, text, align } in columns" :key :class="align" :data-label="label">
            <div class="cell">
              <slot :name="key" :row>{{ text?.(row) }}</slot>
            </div>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.data-table {
  container-type: inline-size;
  overflow-x: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

th,
td::before {
  color: var(--ink-soft);
  font-size: var(--text-xs);
  font-weight: 600;
  text-align: start;
}

tbody tr {
  border-top: 1px solid var(--line);
}

.cell > :deep(.el-button + .el-button) {
  margin-left: var(--space-2);
}

@container (width >= 30rem) {
  th,
  td {
    padding: 0.625rem var(--space-3);
  }

  tr > :first-child {
    padding-left: 0;
  }

  tr > :last-child {
    padding-right: 0;
  }

  .cell {
    max-width: 28rem;
  }

  .right,
  .right .cell {
    margin-left: auto;
    text-align: end;
  }
}

/* Each row becomes a card of labelled lines. */
@container (width < 30rem) {
  thead,
  td:has(.cell:empty) {
    display: none;
  }

  tbody tr {
    display: grid;
    gap: var(--space-1);
    padding-block: var(--space-3);
  }

  tbody tr:first-child {
    padding-top: 0;
    border: 0;
  }

  td {
    display: grid;
    grid-template-columns: 6rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  td::before {
    content: attr(data-label);
  }
}
</style>
