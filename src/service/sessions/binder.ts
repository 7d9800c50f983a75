import { append, creationSubject, readFacts } from '../../db/facts.ts'
import type { DiskView } from '../../db/folders/view.ts'
import { countSubagent, readPurse } from '../../db/money/purse.ts'
import type { Transaction } from '../../db/transaction.ts'
import type { Binding } from '../../policy/binding.ts'
import { capture, captureRole } from '../../policy/capture.ts'
import { firstBinding, workingRoute } from '../../policy/decide.ts'
import { undecided } from '../../policy/decision.ts'
import { failureOf, policyError, PolicyError } from '../../policy/errors.ts'
import type { Assignment } from '../../policy/explain.ts'
import { assertKnown } from '../../policy/layers.ts'
import { forkBasis, type SessionState } from '../../policy/precedence.ts'
import { grantOf } from '../../policy/roles.ts'
import type { Route } from '../../policy/route.ts'
import { checkNewSubagent } from '../../policy/spending.ts'
import { type Proposal, propose, type Turn } from '../../policy/turn.ts'
import type { HostSession } from '../host/contract.ts'
import type { Parts } from '../parts.ts'

const denied = ({ key }: HostSession, cause: string) =>
  policyError('DELEGATION_DENIED', `Subagent ${key.id} may not run: ${cause}.`)

/** A creation that died before binding is finished by whatever opens its session. */
function captureRoot(state: SessionState, tx: Transaction): Assignment {
  const { key } = state
  const intent = readFacts(tx, creationSubject(key.id)).creation?.body
  if (intent?.state !== 'intended' || intent.workspace !== key.workspace) return { capture: forkBasis(state) }
  return { roles: intent.roles, capture: captureRole(intent.roles, 'planner') }
}

function checkDescriptor(session: HostSession, route: Route): void {
  const { descriptor } = session.history
  if (!descriptor?.known) throw denied(session, "DSH's record of it is missing or of an unknown version")
  const { continuable, backend, provider = route.provider, model = route.model } = descriptor
  if (continuable && backend === 'spawn' && provider === route.provider && model === route.model) return
  throw denied(session, "DSH's record of it contradicts its role")
}

/** Gives subagents, planners and some forks their first binding, which is on disk before they can make a request. */
export function createBinder({ host, store, sessions }: Parts) {
  /** The executors and specialists that are being started, by ID. Nothing else gives a subagent a role. */
  const expected = new Map<string, Assignment>()
  /** The sessions whose bindings a power cut could still take. One sync serves a whole burst of subagents. */
  const unsynced = new Set<string>()

  /** The session's state. That of an unbound one is completed by what it would be bound to now. */
  function read<T>(session: HostSession, work: (state: SessionState, tx: Transaction) => T, disk?: DiskView): T {
    const completed = (state: SessionState, tx: Transaction) =>
      state.binding ? state : { ...state, ...(state.lineage ? captureChild(session, state) : captureRoot(state, tx)) }
    return sessions.read(session, (state, tx) => work(completed(state, tx), tx), disk)
  }

  /** A subagent that ran before the plugin knew it is not a new one, so no budget counts it. */
  function writeFirst(tx: Transaction, { key, layers }: SessionState, first: Binding): void {
    if (readFacts(tx, key).binding) return
    if (first.lineage && first.source !== 'host') {
      const refusal = checkNewSubagent(readPurse(tx, layers, first.lineage.root))
      if (refusal) throw new PolicyError(refusal)
      countSubagent(tx, first.lineage.root)
    }
    append(tx, key, 'binding', first)
  }

  /** Binds the session if it needs a binding and has none, and returns its role. Throws if it must not run. */
  function bind(session: HostSession): Pick<Binding, 'roles' | 'specialist' | 'lineage'> {
    const [state, first] = read(
      session,
      (known) => [known, known.capture && firstBinding(known, known.capture, host.catalog.current)] as const,
    )
    const { roles, specialist, lineage } = state
    if (roles && lineage) checkDescriptor(session, roles.executor.route)
    // Without its binding, a session with a role would be freed. Any other would only be bound again.
    const durable = grantOf(state) !== undefined
    if (first) store.write((tx) => writeFirst(tx, state, first), { durable })
    if (first && !durable) unsynced.add(session.key.id)
    return { roles, specialist, lineage }
  }

  /** Throws unless the session's first binding is on disk. */
  function secure({ key }: HostSession): void {
    if (!unsynced.has(key.id)) return
    store.sync()
    unsynced.clear()
  }

  function captureChild(session: HostSession, state: SessionState): Assignment {
    // A binding is for life, so none is made under a policy that cannot be read.
    assertKnown(state.layers)
    const assigned = expected.get(session.key.id)
    if (assigned) return assigned
    const parent = state.parent()
    const held = parent && grantOf(parent)
    if (parent?.roles && !parent.lineage)
      throw denied(session, 'its planner has no record of it, and can start one with execute_task')
    if (held?.tools) throw denied(session, `the ${held.name} cannot delegate`)
    const { lastRequest } = session.history
    return {
      capture: capture({
        layers: state.layers,
        catalog: host.catalog.current,
        lastUsed: lastRequest?.own ? lastRequest.route : undefined,
        spawn: session.requested,
        parentRoute: parent && routeInUse(session, parent),
      }),
    }
  }

  /** The parent's working route: as a rule, that of its last answer. */
  function routeInUse(child: HostSession, parent: SessionState): Route | undefined {
    const known = sessions.relative(child, parent.key.id)
    const last = known?.key.createdAt === parent.key.createdAt ? known.history.lastAnswer : undefined
    return workingRoute(parent, host.catalog.current, last?.own ? last.route : undefined)
  }

  /** Decides a turn, or without one what stands between turns. It never throws: what goes wrong refuses the turn. */
  function decideFor(session: HostSession, turn?: Turn, disk?: DiskView): Proposal {
    try {
      return read(session, (state) => propose(state, host.catalog.current, turn), disk)
    } catch (error) {
      return { decision: undecided(failureOf(error)) }
    }
  }

  return { expected, read, bind, secure, decide: decideFor }
}

export type Binder = ReturnType<typeof createBinder>
