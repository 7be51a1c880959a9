import type { Component } from 'vue'
import type { Schemas } from '@/shared/api'
import type { StaffRole } from './api/staff'

export const menuGroups = ['run', 'deliver', 'manage'] as const

type LazyComponent = () => Promise<Component>

/** A page of the console. The parameters of its path reach it as props. */
export interface Page {
  path: string
  component: LazyComponent
  /** The lowest role that may open it. */
  role: StaffRole
  /** The label is a message key. */
  menu?: { group: (typeof menuGroups)[number]; label: string; icon: Component }
  tabs?: GameTab[]
}

/** A tab of a game's page. It gets the prop `game`, and emits `changed` to have that read again. */
export interface GameTab {
  path: string
  /** A message key. */
  label: string
  kinds: Schemas['Game.Kind'][]
  /** Whether a draft has it too. */
  draft?: boolean
  component: LazyComponent
}
