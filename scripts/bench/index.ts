import { cpus } from 'node:os'
import { parseArgs } from 'node:util'
import { Dsh, GLOBAL, type HostOptions } from '../../tests/harness/dsh.ts'
import { model, MODELS, route } from '../../tests/harness/models.ts'
import { buildTemplate } from '../../tests/harness/template.ts'
import { benchCatalog } from './catalog.ts'
import { benchGrowth, benchLongSession } from './growth.ts'
import { benchMemory, benchOverhead } from './overhead.ts'
import { benchWrites } from './writes.ts'

// Prints Markdown tables of ratios from one run. Name parts to run only those. docs/benchmarks.md has the method.

const { template, remove } = await buildTemplate()
const hosts: Dsh[] = []

async function host(options: HostOptions = {}, { stock = false } = {}): Promise<Dsh> {
  hosts.push(await Dsh.create(stock ? undefined : template, options))
  return hosts.at(-1)!
}

const running = async (options?: HostOptions) => (await host(options)).start()

async function stockAndPlugin(options?: HostOptions): Promise<Dsh[]> {
  const pair = [await (await host(options, { stock: true })).start(), await running(options)]
  await pair[1].save(GLOBAL, {
    model: route('acme/big high'),
    subagents: route('acme/small low'),
    allow: [{ provider: 'acme' }],
  })
  return pair
}

const many = Array.from({ length: 500 }, (_, index) => model(`vendor/model-${index}`))

const parts = {
  writes: async () => benchWrites(await running()),
  overhead: () => benchOverhead(stockAndPlugin),
  memory: async () => benchMemory(await stockAndPlugin({ env: { NODE_OPTIONS: '--expose-gc' } })),
  growth: async () => benchGrowth([await host(), await host()]),
  session: async () => benchLongSession(await running()),
  catalog: async () => benchCatalog([await running(), await running({ models: { ...MODELS, many } })]),
}

const { positionals } = parseArgs({ allowPositionals: true })
console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} cores of ${cpus()[0].model}`)
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
    if (!Object.hasOwn(parts, name))
      throw new Error(`There is no part ${name}. The parts are ${Object.keys(parts).join(', ')}.`)
    await parts[name]()
    for (const dsh of hosts.splice(0)) await dsh.destroy()
  }
} finally {
  for (const dsh of hosts) await dsh.destroy()
  remove()
}
