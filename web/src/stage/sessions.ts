import { computed } from 'vue'
import { createSession } from '@/shared/session'

/** The console's sign-in, which shows full names. */
export const staff = createSession('staff')

/** The player's sign-in, under which a guest joins and finds their receipt. */
export const player = createSession('player')

export const mayHost = computed(() => staff.me.value?.role === 'OPERATOR' || staff.me.value?.role === 'ADMIN')
