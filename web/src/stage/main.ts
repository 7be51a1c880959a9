import '@/shared/base.css'
import '@/shared/ui/ui.css'
import { createApp } from 'vue'
import { RouterView } from 'vue-router'
import { createTranslator } from '@/shared/language'
import { takeFromFragment } from '@/shared/session'
import en from './messages/en.json'
import zh from './messages/zh.json'
import { createStageRouter } from './router'
import { staff } from './sessions'

// Before the router exists, so that it never sees an access token. One that is refused leaves the visitor a
// spectator, whom the stage offers a sign-in.
const accessToken = takeFromFragment('accessToken')
if (accessToken) await staff.adopt(accessToken).catch(() => {})

createApp(RouterView).use(createTranslator({ en, zh })).use(createStageRouter()).mount('#app')
