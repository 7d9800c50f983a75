import { append, creationSubject, readFacts } from '../db/facts.ts'
import type { Store, Transaction } from '../db/store.ts'
import type { Basis, FrozenRoles } from '../policy/binding.ts'
import { capture, captureRole } from '../policy/capture.ts'
import { decide, firstBinding } from '../policy/decision.ts'
import { policyError } from '../policy/errors.ts'
import type { SessionState } from '../policy/precedence.ts'
import type { Route } from '../policy/route.ts'
import type { Host, HostSession } from './host/contract.ts'
import type { Sessions } from './sessions.ts'

const denied = ({ key }: HostSession, cause: string) =>
  policyError(
    'DELEGATION_DENIED',
    `Subagent ${key.id} may not run: ${cause}. The planner can start one with execute_task.`,
  )

/** Gives subagents and planners their first binding, which is on disk before they can make a request. */
export class Binder {
  /** The executors that `execute_task` is starting. Nothing else makes a planner's child one. */
  readonly expected = new Set<string>()
  private readonly host: Host
  private readonly store: Store
  private readonly sessions: Sessions

  constructor(host: Host, store: Store, sessions: Sessions) {
    this.host = host
    this.store = store
    this.sessions = sessions
  }

  /** Like `Sessions.read`, with an unbound session's state completed by what it would be bound to now. */
  read<T>(session: HostSession, work: (state: SessionState) => T): T {
    return this.sessions.read(session, (state, tx) => {
      if (state.binding) return work(state)
      return work({
        ...state,
        ...(state.lineage ? this.captureChild(session, state) : this.capturePlanner(session, tx)),
      })
    })
  }

  /** Binds the session if it needs a binding and has none, and returns its roles. Throws if it must not run. */
  bind(session: HostSession): FrozenRoles | undefined {
    const { roles, first } = this.read(session, (state) => ({
      roles: state.roles,
      first: state.capture && firstBinding(state, state.capture, this.host.catalog.current),
    }))
    if (roles && session.parentId !== undefined) this.checkDescriptor(session, roles.executor.route)
    if (first) this.store.write((tx) => readFacts(tx, session.key).binding ?? append(tx, session.key, 'binding', first))
    return roles
  }

  /** A creation that died before binding is finished by whatever opens its session. */
  private capturePlanner({ key }: HostSession, tx: Transaction): { capture?: Basis; roles?: FrozenRoles } {
    const intent = readFacts(tx, creationSubject(key.id)).creation?.body
    if (intent?.state !== 'intended' || intent.workspace !== key.workspace) return {}
    return { roles: intent.roles, capture: captureRole(intent.roles, 'planner') }
  }

  private captureChild(session: HostSession, state: SessionState): { capture: Basis; roles?: FrozenRoles } {
    const parent = state.parent()
    if (parent?.roles) {
      if (parent.lineage) throw denied(session, 'an executor cannot delegate')
      if (!this.expected.has(session.key.id)) throw denied(session, 'its planner has no record of it')
      return { roles: parent.roles, capture: captureRole(parent.roles, 'executor') }
    }
    const { lastRequest } = session.history
    return {
      capture: capture({
        layers: state.layers,
        catalog: this.host.catalog.current,
        lastUsed: lastRequest?.own ? lastRequest.route : undefined,
        spawn: session.requested,
        parentRoute: parent && this.routeInUse(session, parent),
      }),
    }
  }

  /** The route of the parent's last request, or else the one that it would use. */
  private routeInUse(child: HostSession, parent: SessionState): Route | undefined {
    const known = this.sessions.relative(child, parent.key.id)
    const last = known?.key.createdAt === parent.key.createdAt ? known.history.lastAnswer : undefined
    if (last?.own) return last.route
    return parent.binding?.route ?? (parent.hostRoute && decide(parent, this.host.catalog.current).binding.route)
  }

  private checkDescriptor(session: HostSession, route: Route): void {
    const { descriptor } = session.history
    if (!descriptor?.known) throw denied(session, "DSH's record of it is missing or of an unknown version")
    const { continuable, backend, provider = route.provider, model = route.model } = descriptor
    if (continuable && backend === 'spawn' && provider === route.provider && model === route.model) return
    throw denied(session, "DSH's record of it contradicts its role")
  }
}
