import { setImmediate as breathe } from 'node:timers/promises'
import { sql } from 'kysely'
import type { Request, Value } from '../policy/api.ts'
import { keyText, type SessionKey } from '../policy/binding.ts'
import { changedFields } from '../policy/policy.ts'
import { type Move, moves, rebindPolicy, rebindSubagent } from '../policy/rebind.ts'
import { append, keyOfRow, readFacts, REBINDS, replay, requestKey, unlessTooNew } from './facts.ts'
import { appendPolicy, layerOf } from './policies.ts'
import { build, query } from './query.ts'
import type { Store, Transaction } from './store.ts'

const SLICE = 2000

const lastId = query(() => build.selectFrom('facts').select(({ fn }) => fn.max<number | null>('id').as('id')))

const mentioning = query(({ text, after, upTo }: { text: string; after: number; upTo: number }) =>
  build
    .selectFrom('facts')
    .select(['session_id', 'created_at', 'workspace'])
    .where('id', '>', after)
    .where('id', '<=', upTo)
    .where(sql<boolean>`instr(lower(body), lower(${text}))`),
)

export type Progress = (done: number, total: number) => void

/** The subjects that have ever named the route, searched in slices so that the host keeps streaming. */
async function search(store: Store, { from }: Move, progress?: Progress) {
  const text = JSON.stringify({ provider: from.provider, model: from.model }).slice(1, -1)
  const subjects = new Map<string, SessionKey>()
  const searchSlice = (tx: Transaction, after: number, upTo: number) => {
    for (const key of tx.all(mentioning, { text, after, upTo }).map(keyOfRow)) subjects.set(keyText(key), key)
  }
  const end = store.read((tx) => tx.first(lastId, {})?.id) ?? 0
  for (let after = 0; after < end; after += SLICE) {
    store.read((tx) => searchSlice(tx, after, after + SLICE))
    progress?.(Math.min(after + SLICE, end), end)
    await breathe()
  }
  return {
    found: [...subjects.values()],
    /** Also those that were written while the search ran. */
    catchUp(tx: Transaction) {
      searchSlice(tx, end, Number.MAX_SAFE_INTEGER)
      return [...subjects.values()]
    },
  }
}

/** Adds what the move means for one subject to the result, and makes it so if given the rebind's request ID. */
function moveSubject(tx: Transaction, key: SessionKey, move: Move, result: Value<'rebind'>, requestId?: string): void {
  const facts = unlessTooNew(() => readFacts(tx, key)) ?? {}
  const { scope, policy } = layerOf(key, facts)
  const set = rebindPolicy(policy, move)
  const fields = changedFields(set)
  if (fields.length > 0) {
    result.rules.push({ scope, fields })
    if (requestId) appendPolicy(tx, key, facts.policy, set, { rebind: requestId })
  }

  const binding = facts.binding?.body
  if (binding?.roles && !binding.lineage) {
    if (moves(move, binding.roles.planner.route) || moves(move, binding.roles.executor.route))
      result.dedicated.push(key.id)
  }
  if (!binding?.lineage || binding.roles) return
  const moved = rebindSubagent(binding, move)
  const pick = facts.pick && moves(move, facts.pick.body.route) ? { ...facts.pick.body, route: move.to } : undefined
  if (moved ?? pick) result.subagents++
  if (requestId && moved) append(tx, key, 'binding', moved)
  if (requestId && pick) append(tx, key, 'pick', pick)
}

export async function previewRebind(store: Store, move: Move, progress?: Progress): Promise<Value<'rebind'>> {
  const { found } = await search(store, move, progress)
  const result: Value<'rebind'> = { subagents: 0, rules: [], dedicated: [] }
  for (let start = 0; start < found.length; start += 100) {
    store.read((tx) => found.slice(start, start + 100).forEach((key) => moveSubject(tx, key, move, result)))
    await breathe()
  }
  return result
}

/** Moves everything in one transaction, once per request ID. `vet` may refuse or respell the new route. */
export async function rebind(
  store: Store,
  request: Request<'rebind'>,
  { vet = (move: Move) => move, progress }: { vet?: (move: Move) => Move; progress?: Progress } = {},
): Promise<Value<'rebind'>> {
  const once = requestKey('rebind', request)
  const replayed = (tx: Transaction) => replay(tx, 'rebind', once)?.body.result
  const done = store.read(replayed)
  if (done) return done
  const move = vet({ from: request.from, to: request.to })
  const subjects = await search(store, move, progress)
  return store.writeWhenFree((tx) => {
    const raced = replayed(tx)
    if (raced) return raced
    const result: Value<'rebind'> = { subagents: 0, rules: [], dedicated: [] }
    for (const key of subjects.catchUp(tx)) moveSubject(tx, key, move, result, request.requestId)
    append(tx, REBINDS, 'rebind', { ...move, result }, once)
    return result
  })
}
