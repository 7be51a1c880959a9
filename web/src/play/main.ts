import '@/shared/base.css'
import '@/shared/ui/ui.css'
import { createApp } from 'vue'
import { createTranslator } from '@/shared/language'
import { arrive } from './account/session'
import App from './App.vue'
import en from './messages/en.json'
import zh from './messages/zh.json'
import { createPlayRouter } from './router'

// Before the router exists, so that it never sees an access token and cannot put it back into the history.
void arrive()
addEventListener('popstate', () => void arrive())

createApp(App).use(createTranslator({ en, zh })).use(createPlayRouter()).mount('#app')
