import * as z from 'zod/mini'
import { AutoReport } from './auto.ts'
import { Scope } from './policy.ts'
import { Route, Selection, Tiers } from './route.ts'

/** A session's identity. A reused ID has another creation time, so it is another session. */
export const SessionKey = z.strictObject({ id: z.string(), createdAt: z.int(), workspace: z.string() })
export type SessionKey = z.infer<typeof SessionKey>

export const keyText = ({ id, createdAt, workspace }: SessionKey): string => JSON.stringify([id, createdAt, workspace])

const Lineage = z.strictObject({ parent: SessionKey, root: SessionKey })
export type Lineage = z.infer<typeof Lineage>

export const Source = z.enum([
  'role',
  'plan',
  'own',
  'default',
  'host',
  'policy',
  'spawn',
  'inherit',
  'follow',
  'auto',
  'rebind',
])
export type Source = z.infer<typeof Source>

/** A selection, with the rule that made it and the scope that set that rule. */
const rule = { source: Source, selection: Selection, tiers: z.optional(Tiers), origin: z.optional(Scope) }
const Rule = z.strictObject(rule)
export type Rule = z.infer<typeof Rule>

const Basis = z.strictObject({
  ...rule,
  /** The subagent was given no route of its own, so `followParent` may move it. */
  inherits: z.optional(z.literal(true)),
  /** The route was in real use although no adapter listed it, so the catalog is no judge of it. */
  unlisted: z.optional(z.literal(true)),
})
export type Basis = z.infer<typeof Basis>

const Grant = z.strictObject({ route: Route, tools: z.array(z.string()) })

/** Both routes and tool lists of a dedicated session, as they were when it was created. */
export const FrozenRoles = z.strictObject({ planner: Grant, executor: Grant })
export type FrozenRoles = z.infer<typeof FrozenRoles>

export const RoleName = z.keyof(FrozenRoles)
export type RoleName = z.infer<typeof RoleName>

/** A route and why. Auto can leave the route open, when nothing is eligible. */
export const verdict = {
  route: z.optional(Route),
  source: Source,
  reason: z.string(),
  origin: z.optional(Scope),
  auto: z.optional(AutoReport),
}

/** A session's latest route, and in `basis` what it runs on when no choice, plan or parent overrides it. */
export const Binding = z.strictObject({
  ...verdict,
  basis: Basis,
  lineage: z.optional(Lineage),
  roles: z.optional(FrozenRoles),
})
export type Binding = z.infer<typeof Binding>

export const roleOf = ({ roles, lineage }: Pick<Binding, 'roles' | 'lineage'>): RoleName | undefined =>
  roles && (lineage ? 'executor' : 'planner')
