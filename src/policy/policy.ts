import * as z from 'zod/mini'
import { Id, list, Path } from './input.ts'
import { Auto, Route, Selection, Tiers } from './route.ts'

export const Scope = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('global') }),
  z.strictObject({ kind: z.literal('workspace'), path: Path }),
  z.strictObject({ kind: z.literal('session'), sessionId: Id }),
])
export type Scope = z.infer<typeof Scope>

export const describeScope = (scope: Scope): string =>
  scope.kind === 'global'
    ? 'global'
    : scope.kind === 'workspace'
      ? `workspace ${scope.path}`
      : `session ${scope.sessionId}`

const nonEmpty = (message: string) => z.refine<unknown[]>((items) => items.length > 0, message)

export const Allowed = z.strictObject({
  provider: Id,
  model: z.optional(Id),
  efforts: z.optional(list(Id, 50).check(nonEmpty('is empty; leave it out to allow every effort'))),
})
export type Allowed = z.infer<typeof Allowed>

const AllowList = list(Allowed, 1000).check(
  nonEmpty('is empty, which would refuse every call; clear the field instead'),
)

export const Roles = z
  .strictObject({ enabled: z.boolean(), planner: z.optional(Route), executor: z.optional(Route) })
  .check(z.refine((roles) => !roles.enabled || (roles.planner && roles.executor), 'needs a planner and an executor'))
export type Roles = z.infer<typeof Roles>

const PerMillion = z.number().check(z.minimum(0), z.maximum(1e9))
export const Price = z.strictObject({
  provider: Id,
  model: Id,
  input: PerMillion,
  output: PerMillion,
  cacheRead: z.optional(PerMillion),
  cacheWrite: z.optional(PerMillion),
})
export type Price = z.infer<typeof Price>

const Prices = list(Price, 2000).check(
  z.refine(
    (prices) =>
      new Set(prices.map(({ provider, model }) => `${provider}\n${model}`.toLowerCase())).size === prices.length,
    'lists a model twice',
  ),
)

const values = {
  preset: Id,
  model: Selection,
  subagents: z.union([Route, Auto, z.literal('inherit')], 'expected a route, Auto or "inherit"'),
  followParent: z.boolean(),
  planMode: z.union([Route, z.literal('off')], 'expected a route or "off"'),
  tiers: Tiers,
  allow: AllowList,
  allowSubagents: AllowList,
  roles: Roles,
  prices: Prices,
}

export const Policy = z.partial(z.strictObject(values))
export type Policy = z.infer<typeof Policy>

export const Field = z.keyof(Policy)
export type Field = z.infer<typeof Field>
export const fields = Field.options

/** The narrowest scope that may set each field. */
const narrowest: Record<Field, Scope['kind']> = {
  preset: 'workspace',
  model: 'session',
  subagents: 'session',
  followParent: 'session',
  planMode: 'session',
  tiers: 'workspace',
  allow: 'workspace',
  allowSubagents: 'workspace',
  roles: 'global',
  prices: 'global',
}

export const fitsScope = (field: Field, kind: Scope['kind']): boolean =>
  kind === 'global' || narrowest[field] === 'session' || narrowest[field] === kind

/** Fields to set; `null` clears one. */
export type Changes = { [Name in Field]?: Policy[Name] | null }

export const changedFields = (changes: Changes): Field[] => fields.filter((field) => changes[field] !== undefined)

export const Changes: z.ZodMiniType<Changes, Changes> = z
  .strictObject(Object.fromEntries(fields.map((field) => [field, z.nullish(values[field])])))
  .check(z.refine((changes) => changedFields(changes).length > 0, 'names no field'))

export const applyChanges = (policy: Policy, changes: Changes): Policy =>
  Object.fromEntries(
    fields
      .map((field) => [field, changes[field] === undefined ? policy[field] : changes[field]] as const)
      .filter(([, value]) => value !== null && value !== undefined),
  )
