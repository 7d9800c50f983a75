import type { Lineage, SessionKey } from '../policy/binding.ts'
import { policyError } from '../policy/errors.ts'
import type { Layer } from '../policy/layers.ts'
import type { SessionState } from '../policy/precedence.ts'
import type { Purse } from '../policy/spending.ts'
import { type Facts, keyOfRow, readFacts, readRevision, standInSubject } from './facts.ts'
import { layersAbove, readLayer } from './layers.ts'
import { readPurse } from './money/purse.ts'
import { build, query } from './query.ts'
import type { Transaction } from './transaction.ts'

/** A session whose every turn was refused has calls, and no fact. */
const named = ['facts', 'session_totals'] as const

const newestWithId = named.map((table) =>
  query((args: { id: string }) =>
    build
      .selectFrom(table)
      .select(['session_id', 'created_at', 'workspace'])
      .where('session_id', '=', args.id)
      .where('created_at', '>', 0)
      .orderBy('created_at', 'desc')
      .limit(1),
  ),
)

/** The newest session with this ID that the store knows. Only a host can tell whether the ID was reused since. */
export const findSession = (tx: Transaction, id: string): SessionKey | undefined =>
  newestWithId
    .flatMap((newest) => tx.all(newest, { id }).map(keyOfRow))
    .toSorted((a, b) => b.createdAt - a.createdAt)[0]

const idsStarting = named.map((table) =>
  query(({ from, to }: { from: string; to: string }) =>
    build
      .selectFrom(table)
      .select('session_id')
      .distinct()
      .where('session_id', '>=', from)
      .where('session_id', '<', to)
      .where('created_at', '>', 0)
      .limit(2),
  ),
)

const lastRoot = query(() =>
  build
    .selectFrom('tree_totals')
    .select(['session_id', 'created_at', 'workspace'])
    .orderBy('last_at', 'desc')
    .orderBy('id', 'desc')
    .limit(1),
)

/** A session by its ID, by as much of its start as tells it from the others, or `last`: the root that was at work last. */
export function sessionNamed(tx: Transaction, typed: string): SessionKey {
  const id = typed.trim()
  if (!id) throw policyError('INVALID_REQUEST', "The session's ID is empty. Is a shell variable unset?")
  const exact = findSession(tx, id)
  if (exact) return exact
  if (id.toLowerCase() === 'last') {
    const row = tx.first(lastRoot, {})
    if (row) return keyOfRow(row)
    throw policyError('SESSION_UNKNOWN', 'No session has made a call yet.')
  }
  const starts = id.length < 4 ? [] : [id, `session-${id}`].map((from) => ({ from, to: `${from}\u{10FFFF}` }))
  const [only, another] = new Set(
    starts.flatMap((range) => idsStarting.flatMap((ids) => tx.all(ids, range))).map((row) => row.session_id),
  )
  if (another) throw policyError('INVALID_REQUEST', `More than one session's ID starts with ${id}.`)
  const key = only && findSession(tx, only)
  if (key) return key
  throw unknownSession(id)
}

export const unknownSession = (id: string) => policyError('SESSION_UNKNOWN', `There is no session ${id}. Check the ID.`)

function choicesOf({ policy, pick }: Facts, own: Layer): Pick<SessionState, 'choice' | 'pick'> {
  const picked = pick && { selection: pick.body.route, at: pick.body.at, native: true }
  const { model } = own.policy
  return {
    pick: picked,
    choice: model ? { selection: model, at: policy?.body.changed.model?.at ?? 0, native: false } : picked,
  }
}

/** What a running host knows of a session, beyond the store. */
export type Observed = Partial<
  Pick<
    SessionState,
    | 'hostRoute'
    | 'leftOverSince'
    | 'beforePlan'
    | 'blank'
    | 'planningSince'
    | 'context'
    | 'switching'
    | 'running'
    | 'rests'
  >
> & {
  /** Facts that are still waiting to be written. */
  unwritten?: Facts
  /** The ID of the session that it is an ordinary fork of. */
  forkOf?: string
  /** Traces a subagent that has no binding to name its ancestors. */
  trace?: () => Lineage | undefined
}

/** The input of the decision. With nothing observed, a session is taken to be as its latest turn left it. */
export function readSession(
  tx: Transaction,
  key: SessionKey,
  observe: (key: SessionKey) => Observed = () => ({}),
): SessionState {
  const { unwritten, trace, forkOf, ...seen } = observe(key)
  const facts = { ...readFacts(tx, key), ...unwritten }
  const binding = facts.binding?.body
  const lineage = binding ? binding.lineage : trace?.()
  const own = readLayer(tx, key, facts)
  const layers = [own, ...layersAbove(tx, { key, root: lineage?.root })]
  function standIns() {
    const subject = standInSubject(key)
    return (observe(subject).unwritten?.['stand-ins'] ?? readFacts(tx, subject)['stand-ins'])?.body.routes ?? []
  }
  function forkedFrom() {
    const original = forkOf === undefined ? undefined : findSession(tx, forkOf)
    if (!original || original.createdAt >= key.createdAt) return undefined
    const { policy, pick } = readFacts(tx, original)
    return Math.max(policy?.at ?? 0, pick?.at ?? 0) > key.createdAt ? undefined : readSession(tx, original, observe)
  }
  let purse: [Purse | undefined] | undefined
  return {
    key,
    planningSince: () => (binding?.source === 'plan' ? facts.binding?.at : undefined),
    ...seen,
    layers,
    standIns,
    forkedFrom,
    purse: () => (purse ??= [readPurse(tx, layers, lineage?.root ?? key)])[0],
    lineage,
    binding,
    boundAt: facts.binding?.at,
    roles: binding?.roles,
    specialist: binding?.specialist,
    ...choicesOf(facts, own),
    original: () => readRevision(tx, key, 'binding', 1)?.body.route,
    parent: () => lineage && readSession(tx, lineage.parent, observe),
  }
}
