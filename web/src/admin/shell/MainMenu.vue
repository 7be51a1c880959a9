<script setup lang="ts">
import { ElIcon } from 'element-plus'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import { menuGroups } from '../navigation'
import { menuPages } from '../pages'

const { t } = useI18n()
const route = useRoute()

const groups = computed(() =>
  menuGroups
    .map((name) => ({ name, links: menuPages().filter(({ group }) => group === name) }))
    .filter(({ links }) => links.length > 0),
)
const isCurrent = (to: string) => `${route.path}/`.startsWith(`${to}/`)
</script>

<template>
  <nav :aria-label="t('shell.menu')">
    <template v-for="{ name, links } in groups" :key="name">
      <p :id="`menu-${name}`">{{ t(`shell.groups.${name}`) }}</p>
      <ul class="plain-list" :aria-labelledby="`menu-${name}`">
        <li v-for="{ to, label, icon } in links" :key="to">
          <RouterLink :to :aria-current="isCurrent(to) ? 'page' : undefined">
            <ElIcon :size="17" aria-hidden="true"><component :is="icon" /></ElIcon>
            {{ t(label) }}
          </RouterLink>
        </li>
      </ul>
    </template>
  </nav>
</template>

<style scoped>
nav {
  flex: 1;
}

p {
  padding: var(--space-1) var(--space-3);
  color: #ab9a98;
  font-size: var(--text-xs);
}

ul + p {
  margin-top: var(--space-3);
}

a {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: 0.45rem var(--space-3);
  border-radius: var(--radius-sm);
  color: inherit;
  text-decoration: none;
}

a:hover,
a[aria-current] {
  background: #38242b;
}

a[aria-current] {
  color: var(--gold);
  font-weight: 600;
}
</style>
