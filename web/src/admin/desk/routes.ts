import {
  Bell,
  Connection,
  EditPen,
  Key,
  Memo,
  Postcard,
  Promotion,
  Setting,
  Ticket,
  User,
  Van,
  Warning,
} from '@element-plus/icons-vue'
import type { GameTab, Page } from '../navigation'

export const deskPages: Page[] = [
  {
    path: 'players',
    component: () => import('./players/PlayersPage.vue'),
    role: 'OPERATOR',
    menu: { group: 'run', label: 'desk.players.title', icon: User },
  },
  { path: 'players/:id', component: () => import('./players/PlayerPage.vue'), role: 'OPERATOR' },
  {
    path: 'redeem',
    component: () => import('./delivery/RedeemPage.vue'),
    role: 'CLERK',
    menu: { group: 'deliver', label: 'desk.redeem.title', icon: Ticket },
  },
  {
    path: 'shipping',
    component: () => import('./delivery/ShippingPage.vue'),
    role: 'CLERK',
    menu: { group: 'deliver', label: 'desk.shipping.title', icon: Van },
  },
  { path: 'shipping/:hitId', component: () => import('./delivery/DeliveryPage.vue'), role: 'CLERK' },
  {
    path: 'notices',
    component: () => import('./notices/NoticesPage.vue'),
    role: 'OPERATOR',
    menu: { group: 'deliver', label: 'desk.notices.title', icon: Bell },
  },
  {
    path: 'webhook-messages',
    component: () => import('./webhooks/MessagesPage.vue'),
    role: 'OPERATOR',
    menu: { group: 'deliver', label: 'desk.messages.title', icon: Promotion },
  },
  {
    path: 'dead-letters',
    component: () => import('./letters/DeadLettersPage.vue'),
    role: 'OPERATOR',
    menu: { group: 'deliver', label: 'desk.letters.title', icon: Warning },
  },
  {
    path: 'templates',
    component: () => import('./notices/TemplatesPage.vue'),
    role: 'OPERATOR',
    menu: { group: 'manage', label: 'desk.templates.title', icon: EditPen },
  },
  { path: 'templates/:id', component: () => import('./notices/TemplatePage.vue'), role: 'OPERATOR' },
  {
    path: 'staff',
    component: () => import('./access/StaffPage.vue'),
    role: 'ADMIN',
    menu: { group: 'manage', label: 'desk.staff.title', icon: Postcard },
  },
  {
    path: 'api-keys',
    component: () => import('./access/ApiKeysPage.vue'),
    role: 'ADMIN',
    menu: { group: 'manage', label: 'desk.keys.title', icon: Key },
  },
  {
    path: 'webhooks',
    component: () => import('./webhooks/WebhooksPage.vue'),
    role: 'ADMIN',
    menu: { group: 'manage', label: 'desk.webhooks.title', icon: Connection },
  },
  {
    path: 'audit',
    component: () => import('./access/AuditPage.vue'),
    role: 'ADMIN',
    menu: { group: 'manage', label: 'desk.audit.title', icon: Memo },
  },
  {
    path: 'settings',
    component: () => import('./access/SettingsPage.vue'),
    role: 'ADMIN',
    menu: { group: 'manage', label: 'desk.settings.title', icon: Setting },
  },
]

export const deskTabs: GameTab[] = [
  {
    path: 'roster',
    label: 'desk.roster.title',
    kinds: ['LIVE'],
    draft: true,
    component: () => import('./roster/RosterTab.vue'),
  },
  { path: 'rounds', label: 'desk.rounds.title', kinds: ['LIVE'], component: () => import('./rounds/RoundsTab.vue') },
  {
    path: 'hits',
    label: 'desk.hits.title',
    kinds: ['FLASH', 'WHEEL', 'LIVE'],
    component: () => import('./hits/HitsTab.vue'),
  },
  {
    path: 'blacklist',
    label: 'desk.blacklist.title',
    kinds: ['FLASH', 'WHEEL'],
    draft: true,
    component: () => import('./blacklist/BlacklistTab.vue'),
  },
]
