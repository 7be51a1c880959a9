import { Goods, House, Present } from '@element-plus/icons-vue'
import { may } from './api/staff'
import { deskPages } from './desk/routes'
import { gameTabs } from './games/tabs'
import type { Page } from './navigation'

export const pages: Page[] = [
  {
    path: '',
    component: () => import('./home/HomePage.vue'),
    role: 'OPERATOR',
    menu: { group: 'run', label: 'home.title', icon: House },
  },
  {
    path: 'games',
    component: () => import('./games/GamesPage.vue'),
    role: 'OPERATOR',
    menu: { group: 'run', label: 'games.title', icon: Present },
  },
  { path: 'games/new', component: () => import('./editor/ChooseKindPage.vue'), role: 'OPERATOR' },
  { path: 'games/new/:kind(flash|wheel|live)', component: () => import('./editor/NewGamePage.vue'), role: 'OPERATOR' },
  { path: 'games/:id(\\d+)/edit', component: () => import('./editor/EditGamePage.vue'), role: 'OPERATOR' },
  { path: 'games/:id(\\d+)', component: () => import('./games/GamePage.vue'), role: 'OPERATOR', tabs: gameTabs },
  {
    path: 'products',
    component: () => import('./products/ProductsPage.vue'),
    role: 'OPERATOR',
    menu: { group: 'run', label: 'products.title', icon: Goods },
  },
  ...deskPages,
]

/** The pages in the menu of whoever is signed in. */
export const menuPages = () =>
  pages.flatMap(({ path, role, menu }) => (menu && may(role) ? [{ to: `/${path}`, ...menu }] : []))
