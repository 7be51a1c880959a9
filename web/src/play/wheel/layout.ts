import type { Game, Prize } from '../game/seat'

export interface Cell {
  /** Changes with what the cell holds, so that an edit to the game never leaves the pointer on another prize. */
  key: string
  /** Absent in a cell that stands for a miss. */
  prize?: Prize
  /** Its CSS grid-area. */
  area: string
}

export interface Layout {
  columns: number
  /** In the order in which the pointer passes them. */
  cells: Cell[]
  buttonArea: string
}

/** Columns and rows. More than four columns would not fit a phone. */
const rings = [
  [3, 3],
  [3, 4],
  [4, 4],
  [4, 5],
  [4, 6],
] as const
const widest = 4

/** Puts the prizes in the smallest ring around the button that holds them, or else in rows below it. */
export function layoutOf(game: Game): Layout {
  const missWeight = game.wheel?.missWeight ?? 0
  const items: (Prize | undefined)[] =
    missWeight > 0 || game.prizes.length === 0 ? [...game.prizes, undefined] : game.prizes
  const cell = (prize: Prize | undefined, index: number, area = 'auto') => ({
    key: `${index}/${prize?.id}`,
    prize,
    area,
  })

  for (const [columns, rows] of rings) {
    const areas = ringAreas(columns, rows)
    if (areas.length < items.length) continue
    const filled = fill(items, areas.length, (prize) => prize?.weight ?? missWeight)
    return {
      columns,
      cells: filled.map((prize, i) => cell(prize, i, areas[i])),
      buttonArea: `2 / 2 / ${rows} / ${columns}`,
    }
  }
  return { columns: widest, cells: items.map((prize, i) => cell(prize, i)), buttonArea: '1 / 1 / 2 / -1' }
}

/** The edge of a grid, clockwise from its top left. */
function ringAreas(columns: number, rows: number): string[] {
  const side = (length: number, area: (step: number) => string) =>
    Array.from({ length: length - 1 }, (_, step) => area(step))
  return [
    ...side(columns, (step) => `1 / ${1 + step}`),
    ...side(rows, (step) => `${1 + step} / ${columns}`),
    ...side(columns, (step) => `${rows} / ${columns - step}`),
    ...side(rows, (step) => `${rows - step} / 1`),
  ]
}

/** Spreads items over more cells. The likelier half repeat in the gaps, so that a rare prize never looks common. */
function fill<T>(items: T[], size: number, weightOf: (item: T) => number): T[] {
  const likely = [...items].sort((a, b) => weightOf(b) - weightOf(a)).slice(0, Math.ceil(items.length / 2))
  const places = items.map((_, index) => Math.floor((index * size) / items.length))
  let gaps = 0
  return Array.from(
    { length: size },
    (_, at) => (places.includes(at) ? items[places.indexOf(at)] : likely[gaps++ % likely.length]) as T,
  )
}
