import { may } from './api/staff'
import { deskPages } from './desk/routes'
import type { Page } from './navigation'

export const pages: Page[] = [...deskPages]

/** The pages in the menu of whoever is signed in. */
export const menuPages = () =>
  pages.flatMap(({ path, role, menu }) => (menu && may(role) ? [{ to: `/${path}`, ...menu }] : []))
