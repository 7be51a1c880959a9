import { watchEffect } from 'vue'

/** Keeps the tab's title, which a screen reader announces and a phone's share sheet shows. */
export const usePageTitle = (title: () => string) => watchEffect(() => (document.title = title()))
