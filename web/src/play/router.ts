import { createRouter, createWebHistory } from 'vue-router'
import GamePage from './game/GamePage.vue'
import GameListPage from './list/GameListPage.vue'
import NotFoundPage from './NotFoundPage.vue'

export const createPlayRouter = () =>
  createRouter({
    history: createWebHistory('/'),
    scrollBehavior: (_to, _from, saved) => saved ?? { top: 0 },
    routes: [
      { path: '/', redirect: '/play' },
      { path: '/play', component: GameListPage },
      { path: '/play/:id(\\d+)', component: GamePage, props: true },
      {
        path: '/play/prizes',
        component: () => import('./prizes/PrizesPage.vue'),
        props: ({ query }) => ({ hitId: query.hit }),
      },
      { path: '/play/preview', component: () => import('./preview/PreviewPage.vue'), meta: { inert: true } },
      { path: '/:rest(.*)', component: NotFoundPage },
    ],
  })
