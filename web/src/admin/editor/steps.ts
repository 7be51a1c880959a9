import type { Component } from 'vue'
import { gameKinds, type Game } from '../games/game'
import BasicsStep from './BasicsStep.vue'
import LimitsStep from './LimitsStep.vue'
import LookStep from './LookStep.vue'
import PrizesStep from './PrizesStep.vue'
import RewardsStep from './RewardsStep.vue'

interface Step {
  name: string
  kinds: Game['kind'][]
  component: Component
  /** Matches the request's fields that it holds. The first step holds the rest. */
  fields?: RegExp
}

const steps: Step[] = [
  { name: 'basics', kinds: gameKinds, component: BasicsStep },
  { name: 'prizes', kinds: gameKinds, component: PrizesStep, fields: /\b(prizes|missWeight)\b/ },
  { name: 'rewards', kinds: ['WHEEL'], component: RewardsStep, fields: /\bwheel\b/ },
  { name: 'limits', kinds: ['FLASH', 'WHEEL'], component: LimitsStep, fields: /\b(rules|cooldownSeconds)\b/ },
  { name: 'look', kinds: gameKinds, component: LookStep, fields: /\b(theme|rulesText)\b/ },
]

export const stepsOf = (kind: Game['kind']) => steps.filter(({ kinds }) => kinds.includes(kind))

export const stepWith = (field: string) => steps.find(({ fields }) => fields?.test(field))?.name ?? 'basics'
