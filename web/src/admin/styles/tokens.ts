/** The value of a design token such as --brand, for what cannot read CSS: a canvas, or a colour input. */
export const tokenValue = (name: `--${string}`) => getComputedStyle(document.documentElement).getPropertyValue(name)
