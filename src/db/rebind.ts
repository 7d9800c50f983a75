import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises'
import { sql } from 'kysely'
import type { Request } from '../policy/api.ts'
import { keyText, type SessionKey } from '../policy/binding.ts'
import { complete } from '../policy/catalog.ts'
import { assertUsable } from '../policy/checks.ts'
import type { HostFacts } from '../policy/conflicts.ts'
import { limitsOf } from '../policy/limits.ts'
import { mergeResults, type Move, moves, type RebindResult } from '../policy/rebind.ts'
import {
  append,
  decode,
  factsAbout,
  GLOBAL,
  keyOfRow,
  readFacts,
  rebindSubject,
  replay,
  requestKey,
  unlessTooNew,
} from './facts.ts'
import { readLayer, sharedTargets } from './layers.ts'
import { build, query } from './query.ts'
import { moveSubjects } from './rebind-subjects.ts'
import type { Store } from './store.ts'
import type { Transaction } from './transaction.ts'

// A rebind may touch all of history. It works in small pieces, so that the host keeps streaming and others can write.
const FACTS_PER_SLICE = 2000
const SUBJECTS_PER_BATCH = 50
const PAUSE_MS = 2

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

interface Options {
  facts?: HostFacts
  progress?: Progress
}

/** Refuses a target that DSH lacks or that is banned everywhere, and completes it as it will go on the wire. */
function vet(store: Store, { from, to }: Move, { catalog }: HostFacts): Move {
  const limits = store.read((tx) => {
    const global = limitsOf([readLayer(tx, GLOBAL)], false)
    return sharedTargets(tx).some(({ key }) => unlessTooNew(() => readLayer(tx, key))?.policy.exempt) ? [] : global
  })
  assertUsable(to, { catalog, limits })
  return { from, to: complete(catalog, to) }
}

const ofHostDefault = (move: Move, { hostDefault }: HostFacts) => (moves(move, hostDefault) ? [{ hostDefault }] : [])

export async function previewRebind(
  store: Store,
  asked: Move,
  { facts = {}, progress }: Options = {},
): Promise<RebindResult> {
  const move = vet(store, asked, facts)
  const parts: Partial<RebindResult>[] = ofHostDefault(move, facts)
  for await (const keys of candidates(store, move, progress)) {
    parts.push(store.read((tx) => moveSubjects(tx, keys, move, facts)))
    await breathe()
  }
  return mergeResults(parts)
}

/**
 * Moves everything, once per request ID. Each batch commits with its own count and a move is idempotent, so a retry
 * finishes an interrupted rebind. What stays would be found again by a retry, so it is recorded only at the end.
 */
export async function rebind(
  store: Store,
  request: Request<'rebind'>,
  { facts = {}, progress }: Options = {},
): Promise<RebindResult> {
  const { requestId } = request
  const once = requestKey('rebind', request)
  const subject = rebindSubject(requestId)
  const latest = (tx: Transaction) => replay(tx, 'rebind', once) && readFacts(tx, subject).rebind?.body
  const begun = store.read(latest)
  if (!begun?.done) {
    const move = begun ? { from: begun.from, to: begun.to } : vet(store, request, facts)
    const left: Partial<RebindResult>[] = ofHostDefault(move, facts)
    const commit = (keys: SessionKey[], done: boolean) =>
      store.writeWhenFree((tx) => {
        const earlier = latest(tx)
        if (earlier?.done) return undefined
        const { stays, ...result } = moveSubjects(tx, keys, move, facts, requestId)
        append(
          tx,
          subject,
          'rebind',
          { ...move, result: done ? mergeResults(left) : result, done },
          earlier ? undefined : once,
        )
        return stays
      })
    for await (const keys of candidates(store, move, progress)) {
      left.push({ stays: await commit(keys, false) })
      await sleep(PAUSE_MS)
    }
    await commit([], true)
  }
  return mergeResults(store.read((tx) => tx.all(batchesOf, subject).map((row) => decode('rebind', row).body.result)))
}
