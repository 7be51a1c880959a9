<script setup lang="ts">
import { computed } from 'vue'
import MissingPage from '../../shell/MissingPage.vue'
import ResourceView from '../../ui/ResourceView.vue'
import { useTemplates } from './template'
import TemplateEditor from './TemplateEditor.vue'

const { id } = defineProps<{ id: string }>()

const templates = useTemplates()
const template = computed(() => templates.value?.find((each) => each.id === id))
</script>

<template>
  <div class="stack">
    <ResourceView :resource="templates">
      <TemplateEditor v-if="template" :key="JSON.stringify(template.wording)" :template @changed="templates.reload" />
      <MissingPage v-else />
    </ResourceView>
  </div>
</template>
