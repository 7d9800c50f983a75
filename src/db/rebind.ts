import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'kysely'
import type { Request, Value } from '../policy/api.ts'
import { keyText, type SessionKey } from '../policy/binding.ts'
import { changedFields } from '../policy/policy.ts'
import { type Move, moves, rebindPolicy, rebindSubagent } from '../policy/rebind.ts'
import {
  append,
  decode,
  factsAbout,
  keyOfRow,
  readFacts,
  rebindSubject,
  replay,
  requestKey,
  unlessTooNew,
} from './facts.ts'
import { appendPolicy, layerOf } from './policies.ts'
import { build, query } from './query.ts'
import type { Store, Transaction } from './store.ts'

// A rebind may touch all of history. It works in small pieces, so that the host keeps streaming and others can write.
const FACTS_PER_SLICE = 2000
const SUBJECTS_PER_BATCH = 50
const PAUSE_MS = 2

type Result = Value<'rebind'>
export type Progress = (done: number, total: number) => void

const lastId = query(() => build.selectFrom('facts').select(({ fn }) => fn.max<number | null>('id').as('id')))

const mentioning = query(({ text, after, upTo }: { text: string; after: number; upTo: number }) =>
  build
    .selectFrom('facts')
    .select(['session_id', 'created_at', 'workspace'])
    .where('id', '>', after)
    .where('id', '<=', upTo)
    .where(sql<boolean>`instr(lower(body), lower(${text}))`),
)

const batchesOf = query((key: SessionKey) => factsAbout(key).selectAll().orderBy('revision'))

/** Yields the subjects that have named the route, in batches, until it has caught up with what is written meanwhile. */
async function* candidates(store: Store, { from }: Move, progress?: Progress): AsyncGenerator<SessionKey[]> {
  const text = JSON.stringify({ provider: from.provider, model: from.model }).slice(1, -1)
  const seen = new Set<string>()
  const isNew = (key: SessionKey) => !seen.has(keyText(key)) && seen.add(keyText(key))
  for (let after = 0; ; await breathe()) {
    const end = store.read((tx) => tx.first(lastId, {})?.id) ?? 0
    if (after >= end) return
    const upTo = Math.min(after + FACTS_PER_SLICE, end)
    const found = store
      .read((tx) => tx.all(mentioning, { text, after, upTo }))
      .map(keyOfRow)
      .filter(isNew)
    while (found.length > 0) yield found.splice(0, SUBJECTS_PER_BATCH)
    after = upTo
    progress?.(after, end)
  }
}

/** What the move means for these subjects. Given the rebind's request ID, it also makes it so. */
function moveSubjects(tx: Transaction, keys: SessionKey[], move: Move, requestId?: string): Result {
  const result: Result = { subagents: 0, rules: [], dedicated: [] }
  for (const key of keys) {
    const facts = unlessTooNew(() => readFacts(tx, key)) ?? {}
    const { scope, policy } = layerOf(key, facts)
    const set = rebindPolicy(policy, move)
    const fields = changedFields(set)
    if (fields.length > 0) result.rules.push({ scope, fields })
    if (fields.length > 0 && requestId) appendPolicy(tx, key, facts.policy, set, { rebind: requestId })

    const binding = facts.binding?.body
    const frozen = binding?.roles && !binding.lineage ? Object.values(binding.roles) : []
    if (frozen.some(({ route }) => moves(move, route))) result.dedicated.push(key.id)
    if (!binding?.lineage || binding.roles) continue
    const moved = rebindSubagent(binding, move)
    const pick = facts.pick && moves(move, facts.pick.body.route) ? { ...facts.pick.body, route: move.to } : undefined
    if (moved ?? pick) result.subagents++
    if (requestId && moved) append(tx, key, 'binding', moved)
    if (requestId && pick) append(tx, key, 'pick', pick)
  }
  return result
}

const merge = (parts: Result[]): Result => ({
  subagents: parts.reduce((sum, { subagents }) => sum + subagents, 0),
  rules: parts.flatMap(({ rules }) => rules),
  dedicated: [...new Set(parts.flatMap(({ dedicated }) => dedicated))],
})

export async function previewRebind(store: Store, move: Move, progress?: Progress): Promise<Result> {
  const parts = []
  for await (const keys of candidates(store, move, progress)) {
    parts.push(store.read((tx) => moveSubjects(tx, keys, move)))
    await breathe()
  }
  return merge(parts)
}

/**
 * Moves everything, once per request ID. Each batch commits with its own count and a move is idempotent, so a retry
 * finishes an interrupted rebind. `vet` may refuse or respell the new route.
 */
export async function rebind(
  store: Store,
  request: Request<'rebind'>,
  { vet = (move: Move) => move, progress }: { vet?: (move: Move) => Move; progress?: Progress } = {},
): Promise<Result> {
  const { requestId, from, to } = request
  const once = requestKey('rebind', request)
  const subject = rebindSubject(requestId)
  const latest = (tx: Transaction) => replay(tx, 'rebind', once) && readFacts(tx, subject).rebind?.body
  const begun = store.read(latest)
  if (!begun?.done) {
    const move = begun ? { from: begun.from, to: begun.to } : vet({ from, to })
    const commit = (keys: SessionKey[], done: boolean) =>
      store.writeWhenFree((tx) => {
        const earlier = latest(tx)
        if (earlier?.done) return
        const result = moveSubjects(tx, keys, move, requestId)
        append(tx, subject, 'rebind', { ...move, result, done }, earlier ? undefined : once)
      })
    for await (const keys of candidates(store, move, progress)) await commit(keys, false).then(() => sleep(PAUSE_MS))
    await commit([], true)
  }
  return merge(store.read((tx) => tx.all(batchesOf, subject).map((row) => decode('rebind', row).body.result)))
}
