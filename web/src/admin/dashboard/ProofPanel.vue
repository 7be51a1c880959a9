<script setup lang="ts">
import { Download } from '@element-plus/icons-vue'
import { ElButton } from 'element-plus'
import { useI18n } from 'vue-i18n'
import { download } from '@/shared/api'
import { api } from '../api/staff'
import type { Game } from '../games/game'
import CopyField from '../ui/CopyField.vue'
import PagePanel from '../ui/PagePanel.vue'
import { useAction } from '../ui/useAction'

const { game } = defineProps<{ game: Game }>()
const { t } = useI18n()
const { busy, run } = useAction()

const save = () => run(() => download(api, '/v1/games/{gameId}/proof', { path: { gameId: game.id } }))
</script>

<template>
  <PagePanel :title="t('proof.title')" :hint="t(`proof.${game.kind}`)">
    <template #actions>
      <ElButton :icon="Download" :loading="busy" @click="save">{{ t('proof.download') }}</ElButton>
    </template>
    <CopyField :text="game.commitment" :label="t('proof.commitment')" />
    <p class="muted">{{ t('proof.verify') }} <code class="mono">flashdraw verify FILE</code></p>
  </PagePanel>
</template>
