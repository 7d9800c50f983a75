import * as z from 'zod/mini'
import { api } from '../policy/api.ts'
import { Binding, FrozenRoles } from '../policy/binding.ts'
import { Count } from '../policy/input.ts'
import { Changes, Field, Policy } from '../policy/policy.ts'
import { Route, RoutePattern } from '../policy/route.ts'

const bodies = {
  /** One save, with the scope's whole policy after it and when each field last changed. */
  policy: z.strictObject({
    set: Changes,
    policy: Policy,
    changed: z.partialRecord(Field, z.strictObject({ revision: Count, at: Count })),
    rebind: z.optional(z.string()),
  }),
  binding: Binding,
  /** A pick in DSH's own picker. It outranks the session's `model` up to the policy revision `over`. */
  pick: z.strictObject({ route: Route, over: Count, at: Count }),
  /** A default preset that we gave a blank session, and how many preset selections its log then held. */
  preset: z.strictObject({ preset: z.string(), selections: Count }),
  /** The seq of a selection that we logged in the session, on hosts where it looks like a user's. */
  selected: z.strictObject({ seq: Count }),
  creation: z.strictObject({
    requestId: z.string(),
    state: z.enum(['intended', 'attached']),
    workspaceId: z.string(),
    workspace: z.string(),
    preset: z.optional(z.string()),
    roles: FrozenRoles,
    /** The process that is working on it. */
    owner: z.optional(z.strictObject({ host: z.string(), pid: z.int() })),
  }),
  /** One batch of a rebind, with what that batch moved. */
  rebind: z.strictObject({ from: RoutePattern, to: Route, result: api.rebind.value, done: z.boolean() }),
}

export type Kind = keyof typeof bodies
export type Body<K extends Kind> = z.infer<(typeof bodies)[K]>

/**
 * Each kind's readers, by format: the last is the format that this release writes. To change a body, append
 * its new schema and turn each earlier entry into a pipe that upcasts to it. Stored rows are never rewritten.
 */
export const formats: { [K in Kind]: z.ZodMiniType<Body<K>>[] } = {
  policy: [bodies.policy],
  binding: [bodies.binding],
  pick: [bodies.pick],
  preset: [bodies.preset],
  selected: [bodies.selected],
  creation: [bodies.creation],
  rebind: [bodies.rebind],
}

export const isKind = (kind: string): kind is Kind => Object.hasOwn(formats, kind)
