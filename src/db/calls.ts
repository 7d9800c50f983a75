import type { Insertable } from 'kysely'
import type { SessionKey } from '../policy/binding.ts'
import type { Usage } from '../policy/cost.ts'
import type { Source } from '../policy/decision.ts'
import type { Route } from '../policy/route.ts'
import { canonicalFolder } from './folders.ts'
import { build, query } from './query.ts'
import type { CallsTable } from './schema.ts'
import type { Transaction } from './store.ts'

/** One model call. It stays `unfinished` if its process dies, and is `sent` when the host reports no result. */
export interface Call {
  at: number
  session: SessionKey
  root: SessionKey
  purpose: string
  route: Route
  source?: Source
  outcome: 'unfinished' | 'ok' | 'error' | 'aborted' | 'refused' | 'sent'
  errorCode?: string
  durationMs?: number
  usage?: Usage
  cost?: number
}

/** The calendar day in this machine's time zone, as YYYY-MM-DD. */
export function dayOf(at: number): string {
  const date = new Date(at)
  return new Date(at - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

const count = (tokens: number | undefined) =>
  tokens !== undefined && Number.isFinite(tokens) ? Math.round(tokens) : null

const endingOf = ({ outcome, errorCode, durationMs, usage, cost }: Call) => ({
  outcome,
  error_code: errorCode ?? null,
  duration_ms: count(durationMs),
  input_tokens: count(usage?.inputTokens),
  output_tokens: count(usage?.outputTokens),
  cache_read_tokens: count(usage?.cacheReadTokens),
  cache_write_tokens: count(usage?.cacheWriteTokens),
  cost: cost ?? null,
})

const rowOf = (call: Call): Insertable<CallsTable> => ({
  at: call.at,
  day: dayOf(call.at),
  session_id: call.session.id,
  created_at: call.session.createdAt,
  workspace: call.session.workspace,
  root_id: call.root.id,
  root_created_at: call.root.createdAt,
  root_workspace: call.root.workspace,
  folder: call.root.workspace && canonicalFolder(call.root.workspace),
  purpose: call.purpose,
  provider: call.route.provider,
  model: call.route.model,
  effort: call.route.reasoningEffort ?? null,
  source: call.source ?? null,
  ...endingOf(call),
})

const insert = query((row: Insertable<CallsTable>) => build.insertInto('calls').values(row))

// The row may have been pruned and its ID reused, so the time must match too.
const finish = query(({ id, at, ...ending }: ReturnType<typeof endingOf> & { id: number; at: number }) =>
  build.updateTable('calls').set(ending).where('id', '=', id).where('at', '=', at).where('outcome', '=', 'unfinished'),
)

/** Writes a call, or the ending of one that was written as row `id` while it ran. Returns the row's ID. */
export function writeCall(tx: Transaction, call: Call, id?: number): number {
  if (id !== undefined && tx.run(finish, { id, at: call.at, ...endingOf(call) }).changes > 0) return id
  return Number(tx.run(insert, rowOf(call)).lastInsertRowid)
}

const PRUNE_BATCH = 5000

const oldCalls = (before: number) => build.selectFrom('calls').where('at', '<', before)

const countOld = query(({ before }: { before: number }) =>
  oldCalls(before).select((eb) => eb.fn.countAll<number>().as('calls')),
)

const deleteOld = query(({ before }: { before: number }) =>
  build.deleteFrom('calls').where('id', 'in', oldCalls(before).select('id').limit(PRUNE_BATCH)),
)

export const countCallsBefore = (tx: Transaction, before: number): number => tx.first(countOld, { before })?.calls ?? 0

/** Deletes one batch of old calls, so that a running DSH never waits long. The totals stay. */
export const pruneCalls = (tx: Transaction, before: number): number => tx.run(deleteOld, { before }).changes
