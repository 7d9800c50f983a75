import type { Lineage, SessionKey } from '../policy/binding.ts'
import { policyError } from '../policy/errors.ts'
import type { Layer } from '../policy/layers.ts'
import type { SessionState } from '../policy/precedence.ts'
import { type Facts, keyOfRow, readFacts, readRevision } from './facts.ts'
import { layersAbove, readLayer } from './layers.ts'
import { build, query } from './query.ts'
import type { Transaction } from './transaction.ts'

const newestWithId = query((args: { id: string }) =>
  build
    .selectFrom('facts')
    .select(['session_id', 'created_at', 'workspace'])
    .where('session_id', '=', args.id)
    .where('created_at', '>', 0)
    .orderBy('created_at', 'desc')
    .limit(1),
)

/** The newest session with this ID that the store knows. Only a host can tell whether the ID was reused since. */
export function findSession(tx: Transaction, id: string): SessionKey | undefined {
  const row = tx.first(newestWithId, { id })
  return row && keyOfRow(row)
}

const idsStarting = query(({ from, to }: { from: string; to: string }) =>
  build
    .selectFrom('facts')
    .select('session_id')
    .distinct()
    .where('session_id', '>=', from)
    .where('session_id', '<', to)
    .where('created_at', '>', 0)
    .limit(2),
)

/** A session by its ID, or by as much of its start as tells it from the others. Activity shows eight characters. */
export function sessionNamed(tx: Transaction, typed: string): SessionKey {
  const id = typed.trim()
  if (!id) throw policyError('INVALID_REQUEST', "The session's ID is empty. Is a shell variable unset?")
  const starts = id.length < 4 ? [] : [id, `session-${id}`]
  const exact = findSession(tx, id)
  const [only, ...others] = exact
    ? []
    : starts.flatMap((from) => tx.all(idsStarting, { from, to: `${from}\u{10FFFF}` }))
  if (others.length > 0) throw policyError('INVALID_REQUEST', `More than one session's ID starts with ${id}.`)
  const key = exact ?? (only && findSession(tx, only.session_id))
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
  Pick<SessionState, 'hostRoute' | 'beforePlan' | 'blank' | 'planningSince' | 'context' | 'switching' | 'running'>
> & {
  /** Facts that are still waiting to be written. */
  unwritten?: Facts
  /** When the request that `hostRoute` comes from was logged. */
  requestedAt?: number
  /** Traces a subagent that has no binding to name its ancestors. */
  trace?: () => Lineage | undefined
}

/** The input of the decision. With nothing observed, a session is taken to be as its latest turn left it. */
export function readSession(
  tx: Transaction,
  key: SessionKey,
  observe: (key: SessionKey) => Observed = () => ({}),
): SessionState {
  const { unwritten, trace, requestedAt = Infinity, ...seen } = observe(key)
  const facts = { ...readFacts(tx, key), ...unwritten }
  const binding = facts.binding?.body
  const lineage = binding ? binding.lineage : trace?.()
  const own = readLayer(tx, key, facts)
  return {
    key,
    planningSince: () => (binding?.source === 'plan' ? facts.binding?.at : undefined),
    ...seen,
    // A turn that gave the session back to DSH may have ended before its request, leaving our route last in the log.
    ...(binding?.source === 'host' && (facts.binding?.at ?? 0) > requestedAt && { hostRoute: binding.route }),
    layers: [own, ...layersAbove(tx, { key, root: lineage?.root })],
    lineage,
    binding,
    roles: binding?.roles,
    ...choicesOf(facts, own),
    original: () => readRevision(tx, key, 'binding', 1)?.body.route,
    parent: () => lineage && readSession(tx, lineage.parent, observe),
  }
}
