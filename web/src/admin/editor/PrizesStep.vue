<script setup lang="ts">
import { Plus } from '@element-plus/icons-vue'
import { ElButton } from 'element-plus'
import { toRaw } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Prize } from '../games/game'
import { blankPrize } from './draft'
import OddsPanel from './OddsPanel.vue'
import PrizeCard from './PrizeCard.vue'
import { useEditor } from './useEditor'

const { t } = useI18n()
const { draft } = useEditor()

// A new prize has no id, and its card must still follow it when the order changes.
const keys = new WeakMap<Prize, symbol>()
function keyOf(prize: Prize) {
  if (!keys.has(toRaw(prize))) keys.set(toRaw(prize), Symbol())
  return keys.get(toRaw(prize))
}

function add() {
  const { kind, prizes } = draft.value
  prizes.push(blankPrize(kind, Math.max(0, ...prizes.map(({ tier }) => tier)) + 1))
}

function raise(at: number) {
  const { prizes } = draft.value
  prizes.splice(at - 1, 0, ...prizes.splice(at, 1))
}
</script>

<template>
  <div class="stack">
    <PrizeCard
      v-for="(prize, at) in draft.prizes"
      :key="keyOf(prize)"
      :model-value="prize"
      :at
      @raise="raise(at)"
      @remove="draft.prizes.splice(at, 1)"
    />
    <div>
      <ElButton :icon="Plus" @click="add">{{ t('editor.addPrize') }}</ElButton>
    </div>
    <OddsPanel v-if="draft.wheel" />
  </div>
</template>
