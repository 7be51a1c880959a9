import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../../..', import.meta.url))

export const binary = `${root}bin/flashdraw`

/** Builds the binary, with web/dist as it now stands. */
export default function build() {
  execFileSync('make', ['--silent', 'build'], { cwd: root, stdio: 'inherit' })
}
