import { parseArgs } from 'node:util'
import { Dsh } from '../tests/harness/dsh.ts'
import { buildTemplate } from '../tests/harness/template.ts'
import { killHost } from '../tests/soak/host.ts'
import { killWriters, raceFirstOpens } from '../tests/soak/writers.ts'

// Throws on the first acknowledged write that is lost, doubled or misrouted. The seed fixes the delays, not the scheduler.

const number = (fallback: number) => ({ type: 'string', default: String(fallback) }) as const
const { values } = parseArgs({
  options: { seed: number(1), 'writer-kills': number(1000), 'host-kills': number(100), races: number(100) },
})
const seed = Number(values.seed)

console.log('Racing first opens:', await raceFirstOpens(Number(values.races)))
console.log('Killed writers:', await killWriters(seed, Number(values['writer-kills'])))

const { template, remove } = await buildTemplate()
const dsh = await Dsh.create(template)
try {
  console.log('Killed host:', await killHost(await dsh.start(), seed, Number(values['host-kills'])))
} finally {
  await dsh.destroy()
  remove()
}
console.log('Nothing was lost, doubled or misrouted.')
