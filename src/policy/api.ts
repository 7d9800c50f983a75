import * as z from 'zod/mini'
import { RoleName, SessionKey } from './binding.ts'
import { Catalog, Named } from './catalog.ts'
import { Conflict } from './conflicts.ts'
import { PastDecision } from './decision.ts'
import { Explanation } from './explain.ts'
import { Failure } from './failure.ts'
import { Count, Id, Path, Uuid } from './input.ts'
import { Layer } from './layers.ts'
import { Changes, Policy } from './policy.ts'
import { RebindResult } from './rebind.ts'
import { Route, RoutePattern } from './route.ts'
import { Scope } from './scope.ts'

/** Parts of the product that rest on something which a host may lack. */
export const Feature = z.enum(['picker', 'presets', 'roles', 'toolLimits', 'command', 'remote'])
export type Feature = z.infer<typeof Feature>

/** A profile of this DSH home that would ignore a saved limit, or whose config is invalid. */
const Gap = z.strictObject({
  profile: z.string(),
  why: z.enum(['missing', 'disabled', 'other-store', 'invalid']),
  /** The other store's path, or what is wrong with the config. */
  detail: z.optional(z.string()),
  /** What to run to mend it. */
  commands: z.array(z.string()),
})
export type Gap = z.infer<typeof Gap>

const Status = z.strictObject({
  gaps: z.array(Gap),
  store: z.strictObject({ path: z.string(), writable: z.boolean(), error: z.optional(Failure) }),
  unsupported: z.array(z.strictObject({ feature: Feature, reason: z.string() })),
  presets: z.array(Named),
  /** What DSH starts a new session on. */
  hostDefault: z.optional(Route),
  /** DSH's workspaces, then any other folder that has rules. */
  workspaces: z.array(
    z.strictObject({ path: z.string(), title: z.string(), hasRules: z.boolean(), orphaned: z.boolean() }),
  ),
})

/** `calls` were sent. Those that were `refused` never were. */
const totals = { calls: z.number(), refused: z.number(), tokens: z.number(), cost: z.nullable(z.number()) }
const period = { days: z.int().check(z.minimum(1), z.maximum(3660)), workspace: z.optional(Path) }
const page = { after: z.optional(z.array(Count).check(z.length(2))) }
const pageOf = <Row extends z.ZodMiniType>(row: Row) =>
  z.strictObject({ rows: z.array(row), next: z.optional(z.array(Count)) })

const UsageRow = z.strictObject({ day: z.string(), provider: z.string(), model: z.string(), ...totals })
const TreeRow = z.strictObject({ root: SessionKey, lastAt: z.number(), route: z.optional(Route), ...totals })
const SessionRow = z.strictObject({
  session: SessionKey,
  parentId: z.optional(z.string()),
  role: z.optional(RoleName),
  /** Its latest changes of route, newest first. */
  changes: z.array(z.extend(PastDecision, { at: z.number() })),
  ...totals,
})

const move = { from: RoutePattern, to: Route }

/** The Remote API: for each method, its one argument and the value of its reply. */
export const api = {
  view: { request: z.strictObject({ scope: Scope }), value: z.extend(Layer, { above: z.array(Layer) }) },
  save: {
    request: z.strictObject({ requestId: Uuid, scope: Scope, expectedRevision: Count, set: Changes }),
    value: z.strictObject({ revision: Count }),
  },
  previewSave: {
    request: z.strictObject({ scope: Scope, set: Changes }),
    value: z.strictObject({ conflicts: z.array(Conflict) }),
  },
  trust: {
    request: z.strictObject({ requestId: Uuid, path: Path, policy: Policy }),
    value: z.strictObject({ revision: Count }),
  },
  create: {
    request: z.strictObject({ requestId: Uuid, workspaceId: Id, expectedRevision: Count }),
    value: z.strictObject({ sessionId: z.string() }),
  },
  explain: { request: z.strictObject({ sessionId: Id }), value: Explanation },
  lastCommand: {
    request: z.strictObject({ sessionId: Id }),
    value: z.strictObject({ did: z.enum(['help', 'show', 'save', 'nothing']), error: z.optional(Failure) }),
  },
  catalog: { request: z.strictObject({}), value: Catalog },
  status: { request: z.strictObject({}), value: Status },
  usage: {
    request: z.strictObject(period),
    value: z.strictObject({ days: z.array(z.string()), rows: z.array(UsageRow) }),
  },
  trees: { request: z.strictObject({ ...period, ...page }), value: pageOf(TreeRow) },
  tree: { request: z.strictObject({ root: SessionKey, ...page }), value: pageOf(SessionRow) },
  previewRebind: { request: z.strictObject(move), value: RebindResult },
  rebind: { request: z.strictObject({ requestId: Uuid, ...move }), value: RebindResult },
}

export type Method = keyof typeof api
export const methodNames = Object.keys(api).filter((name): name is Method => Object.hasOwn(api, name))
export type Request<Name extends Method> = z.output<(typeof api)[Name]['request']>
export type Value<Name extends Method> = z.output<(typeof api)[Name]['value']>

export type Result<T> = { ok: true; value: T } | { ok: false; error: Failure }

export const resultOf = <T extends z.ZodMiniType>(value: T) =>
  z.discriminatedUnion('ok', [
    z.strictObject({ ok: z.literal(true), value }),
    z.strictObject({ ok: z.literal(false), error: Failure }),
  ])

/** `ctx.modelPolicy`, and the Remote namespace of the same name. Methods resolve to a result and never reject. */
export type ModelPolicy = { [Name in Method]: (request: Request<Name>) => Promise<Result<Value<Name>>> }
