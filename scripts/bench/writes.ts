import { closeSync, fsyncSync, mkdirSync, openSync, writeFileSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { append, readFacts } from '../../src/db/facts.ts'
import { Store } from '../../src/db/store.ts'
import type { Dsh } from '../../tests/harness/dsh.ts'
import { bindingAt, keyAt, seedBindings } from '../../tests/harness/history.ts'
import { compare, heading, median, report, timed } from './measure.ts'

/** DSH's own plugin storage, inside the real host, already holding the same bindings. */
async function storageDomainPut(dsh: Dsh, rows: number, rounds: number): Promise<number> {
  const name = `bench_${rows}`
  const bindings = Object.fromEntries(Array.from({ length: rows }, (_, index) => [keyAt(index).id, bindingAt(index)]))
  mkdirSync(join(dsh.home, 'storages'), { recursive: true })
  writeFileSync(
    join(dsh.home, 'storages', `${name}.json`),
    JSON.stringify({ unit: { name, version: 1 }, global: null, tables: { bindings } }),
  )
  const { size, samples } = await dsh.inHost(
    async (ctx, job, load) => {
      const { z } = await load('zod')
      const domain = await ctx
        .get('storageDomain')
        .open({ name: job.name, version: 1, tables: { bindings: { valueSchema: z.any() } } })
      const table = domain.table('bindings')
      const result = { size: table.size, samples: [] }
      for (let round = 0; round < job.rounds; round++) {
        const start = performance.now()
        await table.put(`new-${round}`, job.binding)
        result.samples.push(performance.now() - start)
      }
      await domain.close()
      return result
    },
    { name, rounds, binding: bindingAt(1) },
  )
  if (size !== rows) throw new Error(`storageDomain opened ${size} rows, not ${rows}`)
  return median(samples)
}

export async function benchWrites(dsh: Dsh): Promise<void> {
  const results = []
  // Largest first: 100 writes are too few to warm the code up.
  for (const [rows, rounds, atLeast] of [
    [100_000, 7, 500],
    [10_000, 20, 50],
    [100, 50, 2],
  ]) {
    const store = new Store({ path: join(dsh.folder, `${rows}.sqlite`) })
    seedBindings(store, rows)
    const log = openSync(join(dsh.folder, `${rows}.log`), 'a')
    const bind = (index) =>
      store.write((tx) => readFacts(tx, keyAt(index)).binding ?? append(tx, keyAt(index), 'binding', bindingAt(index)))
    const line = `${JSON.stringify([keyAt(1), bindingAt(1)])}\n`
    const [ours, bare] = await compare(Math.min(rows, 500), [
      (round) => timed(() => bind(rows + round)),
      () => timed(() => (writeSync(log, line), fsyncSync(log))),
    ])
    closeSync(log)
    store.close()
    results.unshift({
      label: `at ${rows.toLocaleString('en')} rows`,
      ours,
      bare,
      json: await storageDomainPut(dsh, rows, rounds),
      atLeast,
    })
  }
  heading('A durable binding', 'Ours', "DSH's `storageDomain`")
  for (const { label, ours, json, atLeast } of results) report(label, [ours, json], { atLeast })
  heading('A durable binding', 'Append and fsync', 'Ours')
  for (const { label, ours, bare } of results) report(label, [bare, ours], { atMost: 2.5 })
}
