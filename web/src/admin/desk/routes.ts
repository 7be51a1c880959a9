import type { GameTab, Page } from '../navigation'

export const deskPages: Page[] = []
export const deskTabs: GameTab[] = []
