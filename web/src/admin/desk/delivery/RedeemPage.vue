<script setup lang="ts">
import { ElButton, ElInput } from 'element-plus'
import { nextTick, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { useI18n } from 'vue-i18n'
import { api } from '../../api/staff'
import ApiForm from '../../ui/ApiForm.vue'
import FormField from '../../ui/FormField.vue'
import PageHeader from '../../ui/PageHeader.vue'
import { withHit, type Delivery } from './delivery'
import RedeemCard from './RedeemCard.vue'

const { t } = useI18n()

const typed = ref('')
const delivery = shallowRef<Delivery>()
// The code as it was checked: the prize on the screen is the one that is given, whatever was typed meanwhile.
let redeemCode = ''

async function check() {
  redeemCode = typed.value
  delivery.value = withHit(await api.post('/v1/hits:checkRedeemCode', { body: { redeemCode } }))
}

async function redeem() {
  delivery.value = withHit(await api.post('/v1/hits:redeem', { body: { redeemCode } }))
}

function startAgain() {
  typed.value = ''
  delivery.value = undefined
  return Promise.resolve()
}

const input = useTemplateRef('input')
watch(input, (shown) => nextTick(() => shown?.focus()))
</script>

<template>
  <div class="stack redeem">
    <PageHeader :title="t('desk.redeem.title')" :hint="t('desk.redeem.hint')" />
    <ApiForm v-if="!delivery" class="card" :submit="check" :action="t('desk.redeem.check')">
      <FormField path="redeemCode" :label="t('desk.redeem.code')">
        <ElInput
          ref="input"
          v-model="typed"
          class="code"
          inputmode="numeric"
          autocomplete="off"
          enterkeyhint="go"
          placeholder="0000-0000-0000"
        />
      </FormField>
    </ApiForm>
    <ApiForm v-else-if="delivery.hit.state === 'WON'" class="card" :submit="redeem" :action="t('desk.redeem.give')">
      <RedeemCard :delivery />
      <template #buttons
        ><ElButton @click="startAgain">{{ t('common.cancel') }}</ElButton></template
      >
    </ApiForm>
    <ApiForm v-else class="card" :submit="startAgain" :action="t('desk.redeem.next')">
      <RedeemCard :delivery given />
    </ApiForm>
    <p class="muted">
      {{ t('desk.redeem.noCode') }}
      <RouterLink to="/shipping?state=WON">{{ t('desk.redeem.byName') }}</RouterLink>
    </p>
  </div>
</template>

<style scoped>
.redeem {
  max-width: 30rem;
  margin-inline: auto;
}

.code {
  --el-input-height: 3.75rem;
  font: 600 var(--text-xl) var(--font-mono);
}

.code :deep(input) {
  text-align: center;
}

/* For a thumb. */
.redeem :deep(.form-buttons .el-button) {
  flex: 1;
  height: 3.25rem;
  font-size: var(--text-md);
}
</style>
