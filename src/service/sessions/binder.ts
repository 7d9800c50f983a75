import { append, creationSubject, readFacts } from '../../db/facts.ts'
import type { DiskView } from '../../db/folders/view.ts'
import type { Transaction } from '../../db/transaction.ts'
import type { TurnInput } from '../../policy/auto.ts'
import type { FrozenRoles } from '../../policy/binding.ts'
import { capture, captureRole } from '../../policy/capture.ts'
import { decide, firstBinding } from '../../policy/decide.ts'
import { undecided } from '../../policy/decision.ts'
import { failureOf, policyError } from '../../policy/errors.ts'
import { assertKnown } from '../../policy/layers.ts'
import type { SessionState } from '../../policy/precedence.ts'
import type { Route } from '../../policy/route.ts'
import { type Proposal, propose } from '../../policy/turn.ts'
import type { HostSession } from '../host/contract.ts'
import type { Parts } from '../parts.ts'

const denied = ({ key }: HostSession, cause: string) =>
  policyError(
    'DELEGATION_DENIED',
    `Subagent ${key.id} may not run: ${cause}. The planner can start one with execute_task.`,
  )

/** A creation that died before binding is finished by whatever opens its session. */
function capturePlanner({ key }: HostSession, tx: Transaction): Pick<SessionState, 'capture' | 'roles'> {
  const intent = readFacts(tx, creationSubject(key.id)).creation?.body
  if (intent?.state !== 'intended' || intent.workspace !== key.workspace) return {}
  return { roles: intent.roles, capture: captureRole(intent.roles, 'planner') }
}

function checkDescriptor(session: HostSession, route: Route): void {
  const { descriptor } = session.history
  if (!descriptor?.known) throw denied(session, "DSH's record of it is missing or of an unknown version")
  const { continuable, backend, provider = route.provider, model = route.model } = descriptor
  if (continuable && backend === 'spawn' && provider === route.provider && model === route.model) return
  throw denied(session, "DSH's record of it contradicts its role")
}

/** Gives subagents and planners their first binding, which is on disk before they can make a request. */
export function createBinder({ host, store, sessions }: Parts) {
  /** The executors that `execute_task` is starting. Nothing else makes a planner's child one. */
  const expectedExecutors = new Set<string>()

  /** The session's state. That of an unbound one is completed by what it would be bound to now. */
  function read<T>(session: HostSession, work: (state: SessionState) => T, disk?: DiskView): T {
    const completed = (state: SessionState, tx: Transaction) =>
      state.binding
        ? state
        : { ...state, ...(state.lineage ? captureChild(session, state) : capturePlanner(session, tx)) }
    return sessions.read(session, (state, tx) => work(completed(state, tx)), disk)
  }

  /** Binds the session if it needs a binding and has none, and returns its roles. Throws if it must not run. */
  function bind(session: HostSession): FrozenRoles | undefined {
    const { roles, first } = read(session, (state) => ({
      roles: state.roles,
      first: state.capture && firstBinding(state, state.capture, host.catalog.current),
    }))
    if (roles && session.parentId !== undefined) checkDescriptor(session, roles.executor.route)
    if (first) store.write((tx) => readFacts(tx, session.key).binding ?? append(tx, session.key, 'binding', first))
    return roles
  }

  function captureChild(session: HostSession, state: SessionState): Pick<SessionState, 'capture' | 'roles'> {
    // A binding is for life, so none is made under a policy that cannot be read.
    assertKnown(state.layers)
    const parent = state.parent()
    if (parent?.roles) {
      if (parent.lineage) throw denied(session, 'an executor cannot delegate')
      if (!expectedExecutors.has(session.key.id)) throw denied(session, 'its planner has no record of it')
      return { roles: parent.roles, capture: captureRole(parent.roles, 'executor') }
    }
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

  /** The route of the parent's last request, or else the one that it would use. */
  function routeInUse(child: HostSession, parent: SessionState): Route | undefined {
    const known = sessions.relative(child, parent.key.id)
    const last = known?.key.createdAt === parent.key.createdAt ? known.history.lastAnswer : undefined
    if (last?.own) return last.route
    return parent.binding?.route ?? (parent.hostRoute && decide(parent, host.catalog.current).decision.route)
  }

  /** Decides a turn, or without one what stands between turns. It never throws: what goes wrong refuses the turn. */
  function decideFor(session: HostSession, turn?: TurnInput, disk?: DiskView): Proposal {
    try {
      return read(session, (state) => propose(state, host.catalog.current, turn), disk)
    } catch (error) {
      return { decision: undecided(failureOf(error)) }
    }
  }

  return { expectedExecutors, read, bind, decide: decideFor }
}

export type Binder = ReturnType<typeof createBinder>
