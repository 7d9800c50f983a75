import type { Value } from '../policy/api.ts'
import type { Binding, FrozenRoles } from '../policy/binding.ts'
import type { Field } from '../policy/fields.ts'
import type { Changes, Policy } from '../policy/policy.ts'
import type { Move } from '../policy/rebind.ts'
import type { Route } from '../policy/route.ts'

/** Each kind of fact, as this release works with it. `formats/` has how each is stored. */
export interface Bodies {
  /** One save, with the scope's whole policy after it and when each field last changed. */
  policy: {
    set: Changes
    policy: Policy
    changed: { [Name in Field]?: { revision: number; at: number } }
    /** The request ID of the rebind that made it. */
    rebind?: string
  }
  binding: Binding
  /** A pick in DSH's own picker. It outranks a session's `model` that was saved by `policyRevision`. */
  pick: { route: Route; policyRevision: number; at: number }
  /** A default preset that we gave a blank session, and how many preset selections its log then held. */
  preset: { preset: string; selections: number }
  /** The seq of a selection that we logged in the session, on hosts where it looks like a user's. */
  selected: { seq: number }
  creation: {
    requestId: string
    state: 'intended' | 'attached'
    workspaceId: string
    workspace: string
    preset?: string
    roles: FrozenRoles
    /** The process that is working on it. */
    owner?: { host: string; pid: number }
  }
  /** One batch of a rebind, with what that batch moved. */
  rebind: Move & { result: Value<'rebind'>; done: boolean }
}

export type Kind = keyof Bodies
export type Body<K extends Kind> = Bodies[K]
