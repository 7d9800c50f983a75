import * as z from 'zod/mini'
import { RoleName, SessionKey, verdict } from './binding.ts'
import { Catalog, Named } from './catalog.ts'
import { Failure } from './errors.ts'
import { Explanation } from './explain.ts'
import { Count, Id, Path, Uuid } from './input.ts'
import { Layer } from './layers.ts'
import { Changes, Field, Scope } from './policy.ts'
import { Route, RoutePattern } from './route.ts'

const object = z.strictObject
const { optional, array, string, number, boolean } = z

/** Parts of the product that rest on something which a host may lack. */
export const Feature = z.enum(['picker', 'presets', 'roles', 'toolLimits', 'command', 'remote'])
export type Feature = z.infer<typeof Feature>

const Status = object({
  store: object({ path: string(), writable: boolean(), error: optional(Failure) }),
  unsupported: array(object({ feature: Feature, reason: string() })),
  presets: array(Named),
  /** What DSH starts a new session on. */
  hostDefault: optional(Route),
  /** DSH's workspaces, then any other folder that has rules. */
  workspaces: array(object({ path: string(), title: string(), hasRules: boolean(), orphaned: boolean() })),
})

const totals = { calls: number(), tokens: number(), cost: z.nullable(number()) }
const period = { days: z.int().check(z.minimum(1), z.maximum(3660)), workspace: optional(Path) }
const page = { after: optional(array(Count).check(z.length(2))) }
const pageOf = <Row extends z.ZodMiniType>(row: Row) => object({ rows: array(row), next: optional(array(Count)) })

const UsageRow = object({ day: string(), provider: string(), model: string(), ...totals })
const TreeRow = object({ root: SessionKey, lastAt: number(), route: optional(Route), ...totals })
const SessionRow = object({
  session: SessionKey,
  parentId: optional(string()),
  role: optional(RoleName),
  /** Its latest changes of route, newest first. */
  changes: array(object({ at: number(), ...verdict })),
  ...totals,
})

const move = { from: RoutePattern, to: Route }
const RebindResult = object({
  subagents: Count,
  rules: array(object({ scope: Scope, fields: array(Field) })),
  /** Dedicated sessions are frozen: these must be created anew. */
  dedicated: array(string()),
})

/** The Remote API: for each method, its one argument and the value of its reply. */
export const api = {
  view: { request: object({ scope: Scope }), value: z.extend(Layer, { above: array(Layer) }) },
  save: {
    request: object({ requestId: Uuid, scope: Scope, expectedRevision: Count, set: Changes }),
    value: object({ revision: Count }),
  },
  create: {
    request: object({ requestId: Uuid, workspaceId: Id, expectedRevision: Count }),
    value: object({ sessionId: string() }),
  },
  explain: { request: object({ sessionId: Id }), value: Explanation },
  catalog: { request: object({}), value: Catalog },
  status: { request: object({}), value: Status },
  usage: { request: object(period), value: object({ days: array(string()), rows: array(UsageRow) }) },
  trees: { request: object({ ...period, ...page }), value: pageOf(TreeRow) },
  tree: { request: object({ root: SessionKey, ...page }), value: pageOf(SessionRow) },
  previewRebind: { request: object(move), value: RebindResult },
  rebind: { request: object({ requestId: Uuid, ...move }), value: RebindResult },
}

export type Method = keyof typeof api
export type Request<Name extends Method> = z.output<(typeof api)[Name]['request']>
export type Value<Name extends Method> = z.output<(typeof api)[Name]['value']>

export type Result<T> = { ok: true; value: T } | { ok: false; error: Failure }

export const resultOf = <T extends z.ZodMiniType>(value: T) =>
  z.discriminatedUnion('ok', [object({ ok: z.literal(true), value }), object({ ok: z.literal(false), error: Failure })])

/** `ctx.modelPolicy`, and the Remote namespace of the same name. Methods resolve to a result and never reject. */
export type ModelPolicy = { [Name in Method]: (request: Request<Name>) => Promise<Result<Value<Name>>> }
