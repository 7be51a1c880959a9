<script setup lang="ts">
import { ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { newRequestId, type Schemas } from '@/shared/api'
import { api } from '../api/staff'
import type { Game } from '../games/game'
import { showWarnings } from '../games/warnings'
import FormDialog from '../ui/FormDialog.vue'
import FormField from '../ui/FormField.vue'
import NumberInput from '../ui/NumberInput.vue'

const { game, prize } = defineProps<{ game: Game; prize: Schemas['PrizeStats'] }>()
const emit = defineEmits<{ added: []; close: [] }>()
const { t } = useI18n()

const amount = ref<number>()
// One id for the whole dialog: pressing again after a lost answer adds nothing more.
const requestId = newRequestId()

async function add() {
  const body = { prizeId: prize.prizeId, amount: amount.value, requestId }
  showWarnings(await api.post('/v1/games/{id}:addStock', { path: { id: game.id }, body }))
  emit('added')
}
</script>

<template>
  <FormDialog
    model-value
    :title="t('stock.addTo', { name: prize.name })"
    :action="t('stock.add')"
    :submit="add"
    :disabled="!amount"
    @update:model-value="emit('close')"
  >
    <FormField
      path="amount"
      :label="t('stock.units')"
      :hint="t(game.kind === 'FLASH' ? 'stock.flashHint' : 'stock.hint')"
      required
    >
      <NumberInput v-model="amount" />
    </FormField>
  </FormDialog>
</template>
