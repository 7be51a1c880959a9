<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Schemas } from '@/shared/api'
import EmptyCard from '@/shared/ui/EmptyCard.vue'
import FailureCard from '@/shared/ui/FailureCard.vue'
import LoadingMark from '@/shared/ui/LoadingMark.vue'
import { usePages } from '@/shared/ui/pages'
import { usePoll } from '@/shared/ui/poll'
import { session } from '../account/session'
import DeliveryCard from './DeliveryCard.vue'

const { hitId } = defineProps<{ /** A hit that was won just now. */ hitId?: string }>()
const { t } = useI18n()

const { items, next, failure, loadNext, reload } = usePages(async (pageToken, signal) => {
  const page = await session.api.get('/v1/me/deliveries', { query: { pageSize: 20, pageToken }, signal })
  return [page.deliveries, page.nextPageToken]
})

// A hit is on record about a second after its draw, and its coupon a moment later.
const looksLeft = ref(20)
const fresh = computed(() => items.value?.find(({ hit }) => hit?.id === hitId))
const awaited = computed(
  () => !!hitId && looksLeft.value > 0 && (!fresh.value || (fresh.value.kind === 'CODE' && !fresh.value.code)),
)
usePoll(1000, () => awaited.value && looksLeft.value-- > 0 && reload())

function replace(changed: Schemas['Delivery']) {
  items.value = items.value?.map((each) => (each.hit?.id === changed.hit?.id ? changed : each))
}
</script>

<template>
  <p v-if="items && hitId && !fresh" class="card soft" role="status">
    {{ t(awaited ? 'prizes.coming' : 'prizes.late') }}
  </p>
  <ul v-if="items?.length" class="stack">
    <template v-for="delivery in items" :key="delivery.hit?.id">
      <DeliveryCard v-if="delivery.hit" :delivery :hit="delivery.hit" @changed="replace" />
    </template>
  </ul>
  <FailureCard v-if="failure" :failure @retry="loadNext" />
  <LoadingMark v-else-if="!items" />
  <EmptyCard v-else-if="!items.length && !hitId" :title="t('prizes.empty')" :text="t('prizes.emptyText')">
    <RouterLink to="/play" class="button">{{ t('list.browse') }}</RouterLink>
  </EmptyCard>
  <button v-else-if="next" type="button" class="button quiet" @click="loadNext">{{ t('more') }}</button>
</template>
