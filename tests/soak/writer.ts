import { writeSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { append, GLOBAL, readFacts } from '../../src/db/facts.ts'
import { savePolicy } from '../../src/db/policies.ts'
import { Store } from '../../src/db/store.ts'
import { bindingAt, keyAt } from '../harness/history.ts'
import { uuidOf } from './random.ts'

// A process that writes to a store, and acknowledges each write on stdout once it has committed.
// Each line on stdin is a job: `{ path, from, count }`. Write `n` is a save if `n` is even, and else a binding.

function write(tx, n: number): number {
  if (n % 2 === 1) return readFacts(tx, keyAt(n)).binding?.revision ?? append(tx, keyAt(n), 'binding', bindingAt(n))
  const request = { requestId: uuidOf(n), scope: { kind: 'global' }, set: { preset: `write-${n}` } } as const
  return savePolicy(tx, { key: GLOBAL }, request).revision
}

writeSync(1, 'ready\n')
for await (const line of createInterface(process.stdin)) {
  const { path, from, count } = JSON.parse(line)
  const store = new Store({ path, marker: `${path}.marker` })
  for (let n = from; n < from + count; n++)
    writeSync(1, `${n} ${await store.writeWhenFree((tx) => write(tx, n), 60_000)}\n`)
  store.close()
}
