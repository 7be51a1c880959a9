import { createRouter, createWebHistory, type RouteRecordRaw } from 'vue-router'
import { may, me, session, type StaffRole } from './api/staff'
import type { Page } from './navigation'
import { menuPages, pages } from './pages'
import ConsoleLayout from './shell/ConsoleLayout.vue'
import MissingPage from './shell/MissingPage.vue'

declare module 'vue-router' {
  interface RouteMeta {
    role?: StaffRole
  }
}

const routeOf = ({ path, component, role, tabs = [] }: Page): RouteRecordRaw => ({
  path,
  component,
  props: true,
  meta: { role },
  children: tabs.map((tab) => ({ path: tab.path, component: tab.component })),
})

export const router = createRouter({
  history: createWebHistory('/admin'),
  scrollBehavior: (to, from, saved) => saved ?? (to.path === from.path ? false : { top: 0 }),
  routes: [
    { path: '/setup', component: () => import('./session/SetUpPage.vue') },
    { path: '/sign-in', component: () => import('./session/SignInPage.vue') },
    {
      path: '/',
      component: ConsoleLayout,
      meta: { role: 'CLERK' },
      children: [...pages.map(routeOf), { path: ':missing(.*)', component: MissingPage }],
    },
  ],
})

// A link may carry a credential in its fragment. One that is refused leads to the sign-in page.
router.beforeEach(async ({ path, query, hash }) => {
  const accessToken = new URLSearchParams(hash.slice(1)).get('accessToken')
  if (!accessToken) return true
  return session.adopt(accessToken).then(
    () => ({ path, query, replace: true }),
    () => ({ path: '/sign-in', replace: true }),
  )
})

router.beforeEach(({ meta: { role }, fullPath }) => {
  if (!role) return true
  if (!me.value) return { path: '/sign-in', query: fullPath === '/' ? {} : { next: fullPath } }
  return may(role) || (menuPages()[0]?.to ?? '/missing')
})
