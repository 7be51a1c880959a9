import { deskTabs } from '../desk/routes'
import type { GameTab } from '../navigation'
import { gameKinds, type Game } from './game'

export const gameTabs: GameTab[] = [
  {
    path: '',
    label: 'games.tabs.overview',
    kinds: gameKinds,
    draft: true,
    component: () => import('./OverviewTab.vue'),
  },
  ...deskTabs,
  {
    path: 'draws',
    label: 'games.tabs.draws',
    kinds: ['FLASH', 'WHEEL'],
    component: () => import('../dashboard/DrawLogTab.vue'),
  },
  {
    path: 'summary',
    label: 'games.tabs.summary',
    kinds: gameKinds,
    component: () => import('./summary/GameSummary.vue'),
  },
  { path: 'versions', label: 'games.tabs.versions', kinds: gameKinds, component: () => import('./VersionsTab.vue') },
]

export const tabsOf = ({ id, kind, state }: Game) =>
  gameTabs
    .filter(({ kinds, draft }) => kinds.includes(kind) && (state !== 'DRAFT' || draft))
    .map(({ path, label }) => ({ label, to: path ? `/games/${id}/${path}` : `/games/${id}` }))
