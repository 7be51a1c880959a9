import 'element-plus/dist/index.css'
import '@/shared/base.css'
import './styles/element.css'
import './styles/layout.css'
import { createApp } from 'vue'
import { createTranslator } from '@/shared/language'
import { en, zh } from './messages'
import { router } from './router'
import ConsoleApp from './shell/ConsoleApp.vue'

createApp(ConsoleApp).use(createTranslator({ en, zh })).use(router).mount('#app')
