import { parseArgs } from 'node:util'
import { Dsh } from '../tests/harness/dsh.ts'
import { buildTemplate } from '../tests/harness/template.ts'
import { killHost } from '../tests/soak/host.ts'
import { killWriters, raceFirstOpens } from '../tests/soak/writers.ts'

// Throws on the first acknowledged write that is lost, doubled or misrouted. The seed fixes the delays, not the scheduler.

const KILLS_PER_HOME = 5

const number = (fallback: number) => ({ type: 'string', default: String(fallback) }) as const
const { values } = parseArgs({
  options: { seed: number(1), 'writer-kills': number(1000), 'host-kills': number(100), races: number(100) },
})
const seed = Number(values.seed)

console.log('Racing first opens:', await raceFirstOpens(Number(values.races)))
console.log('Killed writers:', await killWriters(seed, Number(values['writer-kills'])))

const { template, remove } = await buildTemplate()
const totals = {}
try {
  // DSH slows as its sessions pile up, until each kill would land at the start of a creation. So homes are renewed.
  for (let left = Number(values['host-kills']); left > 0; left -= KILLS_PER_HOME) {
    const dsh = await Dsh.create(template)
    const killing = dsh.start().then(() => killHost(dsh, seed * 1000 + left, Math.min(left, KILLS_PER_HOME)))
    for (const [name, count] of Object.entries(await killing.finally(() => dsh.destroy())))
      totals[name] = (totals[name] ?? 0) + count
  }
} finally {
  remove()
}
console.log('Killed host:', totals)
console.log('Nothing was lost, doubled or misrouted.')
