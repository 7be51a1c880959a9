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

interface Item {
  prize?: Prize
  weight: number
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
  const items: Item[] = game.prizes.map((prize) => ({ prize, weight: prize.weight }))
  if (missWeight > 0 || items.length === 0) items.push({ weight: missWeight })
  const cell = ({ prize }: Item, index: number, area = 'auto') => ({ key: `${index}/${prize?.id}`, prize, area })

  for (const [columns, rows] of rings) {
    const areas = ringAreas(columns, rows)
    if (areas.length < items.length) continue
    const cells = fill(items, areas.length).map((item, i) => cell(item, i, areas[i]))
    return {
      columns,
      cells,
      buttonArea: `2 / 2 / ${rows} / ${columns}`,
    }
  }
  return { columns: widest, cells: items.map((item, i) => cell(item, i)), buttonArea: '1 / 1 / 2 / -1' }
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
function fill(items: Item[], size: number): Item[] {
  const likely = [...items].sort((a, b) => b.weight - a.weight).slice(0, Math.ceil(items.length / 2))
  const placed = new Map(items.map((item, index) => [Math.floor((index * size) / items.length), item]))
  const ring: Item[] = []
  for (let at = 0; at < size; at++) {
    const neighbours = [ring[at - 1], placed.get((at + 1) % size)]
    ring.push(placed.get(at) ?? likely.find((item) => !neighbours.includes(item)) ?? likely[0]!)
  }
  return ring
}
