import { sql } from 'kysely'
import { keyText, type SessionKey } from '../../policy/binding.ts'
import type { Spent, Standing } from '../../policy/budget.ts'
import { dayOf, periodAround } from '../../policy/calendar.ts'
import { budgetsOf, type Layer } from '../../policy/layers.ts'
import type { Scope } from '../../policy/scope.ts'
import type { Amounts, Purse } from '../../policy/spending.ts'
import { type CallRow, folderOf, writeRow } from '../calls.ts'
import { foldersCovering } from '../folders/covering.ts'
import { mayBeRunning, THIS_PROCESS } from '../processes.ts'
import { build, query } from '../query.ts'
import type { HoldsTable } from '../schema.ts'
import type { Transaction } from '../transaction.ts'
import { COUNT_SUBAGENT } from './ledger-schema.ts'
import { type Pricing, readPricing } from './pricing.ts'

// What calls have cost is read from format 1's totals, which are whole even while the ledger is catching up.
// The ledger adds the subagents, and the estimates for calls that reported no usage.

/** A call that has not ended after this long is taken to have spent its estimate, so that nothing waits for it. */
const LONGEST_CALL_MS = 15 * 60_000

const total = (column: string) => sql<number>`total(${sql.ref(column)})`
const actuals = () => [total('cost').as('cost'), total('tokens').as('tokens'), sql.lit(0).as('subagents')] as const
const extras = () =>
  [
    total('estimated_cost').as('cost'),
    total('estimated_tokens').as('tokens'),
    total('subagents').as('subagents'),
  ] as const

const byFolder = query(({ from, before }: { from: string; before: string }) =>
  build
    .selectFrom('daily_totals')
    .select(['folder', ...actuals()])
    .where('day', '>=', from)
    .where('day', '<', before)
    .groupBy('folder')
    .unionAll(
      build
        .selectFrom('ledger_days')
        .select(['folder', ...extras()])
        .where('day', '>=', from)
        .where('day', '<', before)
        .groupBy('folder'),
    ),
)

const ofTree = query(({ id, createdAt, from }: SessionKey & { from: string }) => {
  const days = build.selectFrom('ledger_trees').where('root_id', '=', id).where('root_created_at', '=', createdAt)
  return build
    .selectFrom('tree_totals')
    .select(actuals())
    .where('session_id', '=', id)
    .where('created_at', '=', createdAt)
    .unionAll(days.select(extras()).where('day', '>=', from))
    .unionAll(
      days
        .select([
          sql<number>`-total(cost)`.as('cost'),
          sql<number>`-total(tokens)`.as('tokens'),
          sql.lit(0).as('subagents'),
        ])
        .where('day', '<', from),
    )
})

const allHolds = query(() => build.selectFrom('holds').selectAll())

const sum = (parts: readonly Partial<Spent>[]): Spent =>
  parts.reduce<Spent>(
    (all, { cost = 0, tokens = 0, subagents = 0 }) => ({
      cost: all.cost + cost,
      tokens: all.tokens + tokens,
      subagents: all.subagents + subagents,
    }),
    { cost: 0, tokens: 0, subagents: 0 },
  )

/** Whether work in a folder counts toward a scope: it is in that project, in a worktree of it, or where it was before a move. */
function countsToward(tx: Transaction, scope: Scope, folder: string): boolean {
  if (scope.kind !== 'workspace') return true
  const covering = (path: string) => tx.remember('covering', path, () => (path ? foldersCovering(tx, path) : []))
  const project = [scope.path, ...(covering(scope.path).find(({ path }) => path === scope.path)?.counterparts ?? [])]
  return covering(folder).some(({ path }) => project.includes(path))
}

function spentInFolders(tx: Transaction, scope: Scope, from: string, now: number): Spent[] {
  const today = dayOf(now)
  const earlier =
    from === today ? [] : tx.remember('past-days', from + today, () => tx.all(byFolder, { from, before: today }))
  return [...earlier, ...tx.remember('spending', today, () => tx.all(byFolder, { from: today, before: '9' }))].filter(
    ({ folder }) => countsToward(tx, scope, folder),
  )
}

/** How the budgets of a session's layers stand. Undefined if there are none. */
export function readPurse(
  tx: Transaction,
  layers: readonly Layer[],
  root: SessionKey,
  now = Date.now(),
): (Purse & Pricing) | undefined {
  const budgets = budgetsOf(layers)
  if (budgets.length === 0) return undefined
  const holds = tx.remember('holds', '', () => tx.all(allHolds, {}))
  const standings = budgets.map(({ budget, origin, scope }): Standing => {
    const period = budget.per === 'session' ? undefined : periodAround(budget.per, now)
    const from = period ? dayOf(period.start) : ''
    const oneTree = !period || scope.kind === 'session'
    const counts = (hold: HoldsTable) =>
      hold.day >= from &&
      (oneTree
        ? hold.root_id === root.id && hold.root_created_at === root.createdAt
        : countsToward(tx, scope, hold.folder))
    const { pending = [], lost = [] } = Object.groupBy(holds.filter(counts), (hold) =>
      now - hold.at < LONGEST_CALL_MS && mayBeRunning(hold, hold.at) ? 'pending' : 'lost',
    )
    const spent = oneTree
      ? tx.remember('spending', keyText(root) + from, () => tx.all(ofTree, { ...root, from }))
      : spentInFolders(tx, scope, from, now)
    const most = pending.map((hold) => ({ cost: hold.most_cost, tokens: hold.most_tokens }))
    return { budget, origin, spent: sum([...spent, ...lost]), pending: sum(most), resetsAt: period?.end }
  })
  return { ...readPricing(tx), standings }
}

const insertHold = query((hold: HoldsTable) => build.insertInto('holds').values(hold))

/** Writes a call that is starting, with what it is expected to spend. Its ending releases that. Returns the row's ID. */
export function holdFor(tx: Transaction, row: CallRow, expected: Amounts, most: Amounts): number {
  const { at, day, folder, root_id, root_created_at } = row
  const id = writeRow(tx, row)
  tx.run(insertHold, {
    call_id: id,
    at,
    day,
    folder,
    root_id,
    root_created_at,
    ...THIS_PROCESS,
    ...expected,
    most_cost: most.cost,
    most_tokens: most.tokens,
  })
  return id
}

export function countSubagent(tx: Transaction, root: SessionKey): void {
  tx.forget('spending')
  tx.statement(COUNT_SUBAGENT).run({
    day: dayOf(Date.now()),
    folder: folderOf(root, tx.disk),
    id: root.id,
    createdAt: root.createdAt,
  })
}
