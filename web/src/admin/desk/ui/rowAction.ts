/** Something that can be done to one row. */
export interface RowAction {
  label: string
  run: () => unknown
  /** Whether it is offered. True when left out. */
  when?: boolean
}
