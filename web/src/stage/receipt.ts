import { useLocalStorage } from '@vueuse/core'

/** The receipt that this browser got by joining a game, which the results page looks up by itself. */
export const useKeptReceipt = (gameId: string) =>
  useLocalStorage(`flashdraw.receipt.${gameId}`, '', { writeDefaults: false })
