import type { Selectable } from 'kysely'
import type { SessionKey } from '../policy/binding.ts'
import { dayOf } from '../policy/calendar.ts'
import type { Usage } from '../policy/cost.ts'
import type { Source } from '../policy/decision.ts'
import type { Route } from '../policy/route.ts'
import { DiskView } from './folders/view.ts'
import { build, query } from './query.ts'
import type { CallsTable } from './schema.ts'
import type { Transaction } from './transaction.ts'

export const outcomes = ['ok', 'error', 'aborted', 'refused', 'sent', 'unfinished'] as const

/** One model call. It stays `unfinished` if its process dies, and is `sent` when the host reports no result. */
export interface Call {
  at: number
  session: SessionKey
  root: SessionKey
  purpose: string
  route: Route
  source?: Source
  outcome: (typeof outcomes)[number]
  errorCode?: string
  durationMs?: number
  usage?: Usage
  cost?: number
}

/** The folder that a tree's spending is counted under. */
export const folderOf = ({ workspace }: SessionKey, disk: DiskView): string =>
  workspace && disk.canonicalFolder(workspace)

export type CallRow = Omit<Selectable<CallsTable>, 'id'>

export const rowOf = ({ at, session, root, route, usage, ...call }: Call, disk = new DiskView()): CallRow => ({
  at,
  day: dayOf(at),
  session_id: session.id,
  created_at: session.createdAt,
  workspace: session.workspace,
  root_id: root.id,
  root_created_at: root.createdAt,
  root_workspace: root.workspace,
  folder: folderOf(root, disk),
  purpose: call.purpose,
  provider: route.provider,
  model: route.model,
  effort: route.reasoningEffort ?? null,
  source: call.source ?? null,
  outcome: call.outcome,
  error_code: call.errorCode ?? null,
  duration_ms: call.durationMs ?? null,
  input_tokens: usage?.inputTokens ?? null,
  output_tokens: usage?.outputTokens ?? null,
  cache_read_tokens: usage?.cacheReadTokens ?? null,
  cache_write_tokens: usage?.cacheWriteTokens ?? null,
  cost: call.cost ?? null,
})

const insert = query((row: CallRow) => build.insertInto('calls').values(row))

// The row may have been pruned and its ID reused, so the time must match too.
const finish = query((row: CallRow & { id: number }) => {
  const { outcome, error_code, duration_ms, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost } =
    row
  return build
    .updateTable('calls')
    .set({ outcome, error_code, duration_ms, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost })
    .where('id', '=', row.id)
    .where('at', '=', row.at)
    .where('outcome', '=', 'unfinished')
})

/** Writes a call, or the ending of one that was written as row `id` while it ran. Returns the row's ID. */
export function writeRow(tx: Transaction, row: CallRow, id?: number): number {
  tx.forget('holds')
  if (row.outcome !== 'unfinished') tx.forget('spending')
  if (row.day !== dayOf(Date.now())) tx.forget('past-days')
  if (id !== undefined && tx.run(finish, { ...row, id }).changes > 0) return id
  return Number(tx.run(insert, row).lastInsertRowid)
}

const sameCall = query(({ session_id, at, purpose }: CallRow) =>
  build
    .selectFrom('calls')
    .select(['id', 'outcome'])
    .where('at', '=', at)
    .where('session_id', '=', session_id)
    .where('purpose', '=', purpose),
)

/** For a call that spans a stop of the plugin: its start and its ending reach the store apart, in either order. */
export function writeParted(tx: Transaction, row: CallRow, id?: number): number {
  const earlier = id === undefined ? tx.all(sameCall, row) : []
  if (row.outcome === 'unfinished') return earlier[0]?.id ?? writeRow(tx, row, id)
  return writeRow(
    tx,
    row,
    id ?? (row.duration_ms === null ? undefined : earlier.find(({ outcome }) => outcome === 'unfinished')?.id),
  )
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
