import { type Call, rowOf, writeRow } from '../../src/db/calls.ts'
import { append } from '../../src/db/facts.ts'
import type { Store } from '../../src/db/store.ts'
import type { Binding, SessionKey } from '../../src/policy/binding.ts'

// Made-up history, written through the store's own functions.

const MODELS = ['big', 'mid', 'small', 'plain', 'stale']
const WORKSPACES = 8
const SESSIONS_PER_TREE = 5
const CALLS_PER_SESSION = 10
const DAYS = 90
const BATCH = 10_000

export const keyAt = (index: number): SessionKey => ({
  id: `${(Math.imul(index + 1, 2_654_435_761) >>> 0).toString(16).padStart(8, '0')}-0000-4000-8000-${String(index).padStart(12, '0')}`,
  createdAt: 1_700_000_000_000 + index,
  workspace: `/projects/project-${Math.floor(index / SESSIONS_PER_TREE) % WORKSPACES}`,
})

const rootAt = (index: number) => keyAt(index - (index % SESSIONS_PER_TREE))

const routeAt = (index: number) => ({ provider: 'acme', model: MODELS[index % MODELS.length], reasoningEffort: 'low' })

export function bindingAt(index: number): Binding {
  const [route, root] = [routeAt(index), rootAt(index)]
  const lineage = index % SESSIONS_PER_TREE === 0 ? undefined : { parent: root, root }
  const source = lineage ? 'policy' : 'default'
  return { route, source, reason: 'Made up for a test', passedOver: [], basis: { source, selection: route }, lineage }
}

function inBatches(store: Store, count: number, write: (tx, index: number) => unknown): void {
  for (let start = 0; start < count; start += BATCH) {
    store.write((tx) => {
      for (let index = start; index < Math.min(count, start + BATCH); index++) write(tx, index)
    })
  }
}

export const seedBindings = (store: Store, count: number): void =>
  inBatches(store, count, (tx, index) => append(tx, keyAt(index), 'binding', bindingAt(index)))

/** Calls spread evenly over the last 90 days, oldest first. */
export function seedCalls(store: Store, count: number): void {
  const now = Date.now()
  inBatches(store, count, (tx, index) => {
    const session = Math.floor(index / CALLS_PER_SESSION)
    const call: Call = {
      at: now - Math.round(((count - 1 - index) / count) * DAYS * 86_400_000),
      session: keyAt(session),
      root: rootAt(session),
      purpose: 'turn',
      route: routeAt(session),
      source: 'policy',
      outcome: 'ok',
      durationMs: 900,
      usage: { inputTokens: 1000 + (index % 7919), outputTokens: 100 },
      cost: 0.25,
    }
    writeRow(tx, rowOf(call))
  })
}
