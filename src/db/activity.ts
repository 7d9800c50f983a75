import { sql } from 'kysely'
import type { Request, Value } from '../policy/api.ts'
import { roleOf, type SessionKey } from '../policy/binding.ts'
import { pastDecision } from '../policy/decision.ts'
import { sameRoute } from '../policy/route.ts'
import { dayOf } from './calls.ts'
import { decode, factsAbout, keyOfRow, unlessTooNew } from './facts.ts'
import { workspaceKey } from './folders/paths.ts'
import { build, query } from './query.ts'
import { ROOT_ID } from './schema.ts'
import type { Transaction } from './transaction.ts'

// Activity reads running totals and bounded pages only, so no query here grows with the number of calls.
const TREES_PER_PAGE = 20
const BINDINGS_PER_PAGE = 100
const CHANGES_SEARCHED = 50

/** Local midnight at the start of each of the last `days` days, oldest first. */
function midnights(days: number): number[] {
  const now = new Date()
  return Array.from({ length: days }, (_, index) =>
    new Date(now.getFullYear(), now.getMonth(), now.getDate() - (days - 1 - index)).getTime(),
  )
}

const usageSince = query(({ day, folder }: { day: string; folder: string | null }) =>
  build
    .selectFrom('daily_totals')
    .select(['day', 'provider', 'model'])
    .select(({ fn }) => [
      fn.sum<number>('calls').as('calls'),
      fn.agg<number>('total', ['tokens']).as('tokens'),
      fn.sum<number | null>('cost').as('cost'),
    ])
    .where('day', '>=', day)
    .where('folder', '=', sql<string>`coalesce(${folder}, folder)`)
    .groupBy(['day', 'provider', 'model']),
)

const refusals = () => build.selectFrom('refusals').select(({ fn }) => fn.sum<number | null>('refused').as('refused'))

const refusalsSince = query(({ day, folder }: { day: string; folder: string | null }) =>
  refusals()
    .select(['day', 'provider', 'model'])
    .where('day', '>=', day)
    .where('folder', '=', sql<string>`coalesce(${folder}, folder)`)
    .groupBy(['day', 'provider', 'model']),
)
const refusalsInTree = query((root: SessionKey) =>
  refusals().where('root_id', '=', root.id).where('root_created_at', '=', root.createdAt),
)
const refusalsOf = query((key: SessionKey) =>
  refusals().where('session_id', '=', key.id).where('created_at', '=', key.createdAt),
)

/** The running totals count every row of `calls`. What was refused was never sent, so it is counted apart. */
function apart<Totals extends { calls: number }>(totals: Totals, counted: { refused: number | null } | undefined) {
  const refused = counted?.refused ?? 0
  return { ...totals, calls: totals.calls - refused, refused }
}

export function readUsage(tx: Transaction, { days, workspace }: Request<'usage'>): Value<'usage'> {
  const period = midnights(days).map(dayOf)
  const folder = workspace === undefined ? null : workspaceKey(workspace)
  const since = { day: period[0] ?? '', folder }
  const nameOf = ({ day, provider, model }: { day: string; provider: string; model: string }) =>
    `${day}\n${provider}\n${model}`
  const refused = new Map(tx.all(refusalsSince, since).map((row) => [nameOf(row), row]))
  return { days: period, rows: tx.all(usageSince, since).map((row) => apart(row, refused.get(nameOf(row)))) }
}

interface TreePage {
  since: number
  lastAt: number
  id: number
}

const treePage = ({ since, lastAt, id }: TreePage) =>
  build
    .selectFrom('tree_totals')
    .selectAll()
    .where('last_at', '>=', since)
    .where((eb) => eb(eb.refTuple('last_at', 'id'), '<', eb.tuple(lastAt, id)))
    .orderBy('last_at', 'desc')
    .orderBy('id', 'desc')
    .limit(TREES_PER_PAGE + 1)

const allTrees = query(treePage)
const treesIn = query((args: TreePage & { folder: string }) => treePage(args).where('folder', '=', args.folder))

const latestBindings = query((args: SessionKey & { limit: number }) =>
  factsAbout(args).selectAll().where('kind', '=', 'binding').orderBy('revision', 'desc').limit(args.limit),
)

const bindingsOf = (tx: Transaction, key: SessionKey, limit: number) =>
  tx.all(latestBindings, { ...key, limit }).flatMap((row) => unlessTooNew(() => decode('binding', row)) ?? [])

/** Root sessions by their latest call, each with the totals of its whole tree. */
export function readTrees(tx: Transaction, { days, workspace, after = [] }: Request<'trees'>): Value<'trees'> {
  const [lastAt = Number.MAX_SAFE_INTEGER, id = 0] = after
  const page = { since: midnights(days)[0] ?? 0, lastAt, id }
  const found =
    workspace === undefined ? tx.all(allTrees, page) : tx.all(treesIn, { ...page, folder: workspaceKey(workspace) })
  const last = found.length > TREES_PER_PAGE ? found[TREES_PER_PAGE - 1] : undefined
  return {
    rows: found.slice(0, TREES_PER_PAGE).map((row) => {
      const root = keyOfRow(row)
      const { calls, tokens, cost } = row
      const totals = apart({ calls, tokens, cost }, tx.first(refusalsInTree, root))
      return { root, lastAt: row.last_at, route: bindingsOf(tx, root, 1)[0]?.body.route, ...totals }
    }),
    next: last && [last.last_at, last.id],
  }
}

const firstBindings = query(({ rootId, after }: { rootId: string; after: number }) =>
  build
    .selectFrom('facts')
    .select(['id', 'session_id', 'created_at', 'workspace'])
    .where('kind', '=', sql.lit('binding'))
    .where(sql.raw<string>(ROOT_ID), '=', rootId)
    .where('revision', '=', 1)
    .where('id', '>', after)
    .orderBy('id')
    .limit(BINDINGS_PER_PAGE),
)

const totalsOf = query((key: SessionKey) =>
  build
    .selectFrom('session_totals')
    .select(['calls', 'tokens', 'cost'])
    .where('session_id', '=', key.id)
    .where('created_at', '=', key.createdAt)
    .where('workspace', '=', key.workspace),
)

/** The sessions of one tree in the order in which they were bound, so a parent comes before its children. */
export function readTree(tx: Transaction, { root, after = [] }: Request<'tree'>): Value<'tree'> {
  const found = tx.all(firstBindings, { rootId: root.id, after: after[1] ?? 0 })
  const rows = found.map(keyOfRow).flatMap((session) => {
    const history = bindingsOf(tx, session, CHANGES_SEARCHED)
    const latest = history[0]?.body
    if (!latest || (latest.lineage?.root ?? session).createdAt !== root.createdAt) return []
    const changes = history
      .filter(({ body }, index) => {
        const earlier = history[index + 1]?.body
        return body.source !== earlier?.source || !sameRoute(body.route, earlier.route)
      })
      .map(({ at, body }) => ({ at, ...pastDecision(body) }))
    const totals = apart(
      tx.first(totalsOf, session) ?? { calls: 0, tokens: 0, cost: null },
      tx.first(refusalsOf, session),
    )
    return { session, parentId: latest.lineage?.parent.id, role: roleOf(latest), changes, ...totals }
  })
  const last = found[BINDINGS_PER_PAGE - 1]
  return { rows, next: last && [0, last.id] }
}
