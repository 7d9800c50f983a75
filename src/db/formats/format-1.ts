import * as z from 'zod/mini'

// The bodies that release 0.1.0 reads and writes. This file is frozen, and imports no live schema.

const text = (max: number) => z.string().check(z.trim(), z.minLength(1), z.maxLength(max), z.regex(/^\P{Cc}*$/u))
const some = <Item extends z.ZodMiniType>(item: Item, max: number) =>
  z.array(item).check(z.minLength(1), z.maxLength(max))

export const Id = text(512)
export const Count = z.int().check(z.minimum(0))
export const Route = z.strictObject({ provider: Id, model: Id, reasoningEffort: z.optional(Id) })
const Preference = z.enum(['efficiency', 'balance', 'intelligence'])
const Selection = z.union([Route, z.strictObject({ auto: Preference })])
const Tier = z.array(Route).check(z.maxLength(100))
const Tiers = z
  .strictObject({ light: Tier, standard: Tier, strong: Tier })
  .check(z.refine((tiers) => Object.values(tiers).flat().length > 0))

export const Scope = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('global') }),
  z.strictObject({ kind: z.literal('workspace'), path: text(4096) }),
  z.strictObject({ kind: z.literal('session'), sessionId: Id }),
])

const AllowList = some(z.strictObject({ provider: Id, model: z.optional(Id), efforts: z.optional(some(Id, 50)) }), 1000)
const PerMillion = z.number().check(z.minimum(0), z.maximum(1e9))
const Price = z.strictObject({
  provider: Id,
  model: Id,
  input: PerMillion,
  output: PerMillion,
  cacheRead: z.optional(PerMillion),
  cacheWrite: z.optional(PerMillion),
})

const values = {
  preset: Id,
  model: Selection,
  subagents: z.union([Selection, z.literal('inherit')]),
  followParent: z.boolean(),
  planMode: z.union([Route, z.literal('off')]),
  tiers: Tiers,
  allow: AllowList,
  allowSubagents: AllowList,
  roles: z.strictObject({ enabled: z.boolean(), planner: z.optional(Route), executor: z.optional(Route) }),
  prices: z.array(Price).check(z.maxLength(2000)),
}
const Policy = z.partial(z.strictObject(values))
export const Field = z.keyof(Policy)

export const policy = z.strictObject({
  set: z.strictObject(Object.fromEntries(Object.entries(values).map(([field, value]) => [field, z.nullish(value)]))),
  policy: Policy,
  changed: z.partialRecord(Field, z.strictObject({ revision: Count, at: Count })),
  rebind: z.optional(z.string()),
})

const Source = z.enum([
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
const Signal = z.enum([
  'design',
  'system-wide',
  'diagnosis',
  'rigour',
  'hard-topic',
  'constraints',
  'analysis',
  'engineering',
  'error-report',
  'small-talk',
  'look-up',
  'small-edit',
  'command',
  'rewording',
  'continued',
  'tool-failures',
  'unknown',
])
const SessionKey = z.strictObject({ id: z.string(), createdAt: z.int(), workspace: z.string() })
const Grant = z.strictObject({ route: Route, tools: z.array(z.string()) })
const Roles = z.strictObject({ planner: Grant, executor: Grant })

export const binding = z.strictObject({
  route: z.optional(Route),
  source: Source,
  reason: z.string(),
  origin: z.optional(Scope),
  auto: z.optional(
    z.strictObject({
      preference: Preference,
      demand: z.enum(['simple', 'routine', 'complex']),
      signals: z.array(Signal),
      tier: z.keyof(Tiers),
      rejected: z.array(
        z.strictObject({ route: Route, why: z.enum(['unavailable', 'not-allowed', 'no-images', 'too-small']) }),
      ),
    }),
  ),
  basis: z.strictObject({
    source: Source,
    selection: Selection,
    tiers: z.optional(Tiers),
    origin: z.optional(Scope),
    inherits: z.optional(z.literal(true)),
    unlisted: z.optional(z.literal(true)),
  }),
  lineage: z.optional(z.strictObject({ parent: SessionKey, root: SessionKey })),
  roles: z.optional(Roles),
})

export const pick = z.strictObject({ route: Route, over: Count, at: Count })

export const preset = z.strictObject({ preset: z.string(), selections: Count })

export const selected = z.strictObject({ seq: Count })

export const creation = z.strictObject({
  requestId: z.string(),
  state: z.enum(['intended', 'attached']),
  workspaceId: z.string(),
  workspace: z.string(),
  preset: z.optional(z.string()),
  roles: Roles,
  owner: z.optional(z.strictObject({ host: z.string(), pid: z.int() })),
})

export const rebind = z.strictObject({
  from: z.partial(Route, { model: true }),
  to: Route,
  result: z.strictObject({
    subagents: Count,
    rules: z.array(z.strictObject({ scope: Scope, fields: z.array(Field) })),
    dedicated: z.array(z.string()),
  }),
  done: z.boolean(),
})
