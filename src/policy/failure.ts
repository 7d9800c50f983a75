import * as z from 'zod/mini'
import { Allowed } from './allow-list.ts'
import { measures, periods } from './budget.ts'
import { codeOf, errorNames } from './errors.ts'
import { Route, RoutePattern } from './route.ts'
import { Origin, Scope } from './scope.ts'

const about = <Kind extends string, Shape extends z.core.$ZodShape>(kind: Kind, shape: Shape) =>
  z.strictObject({ kind: z.literal(kind), ...shape })

/** The cause of a failure as data, so that each surface can word it in its own language. */
export const Cause = z.discriminatedUnion('kind', [
  about('not-allowed', {
    route: RoutePattern,
    field: z.enum(['allow', 'allowSubagents']),
    origin: Origin,
    allowed: z.array(Allowed),
  }),
  about('not-listed', { route: Route, lacks: z.enum(['provider', 'models', 'model', 'effort']) }),
  about('misfit', { route: Route, why: z.enum(['no-images', 'too-small', 'no-switch']) }),
  about('budget', {
    per: z.enum(periods),
    measure: z.enum(measures),
    amount: z.number(),
    spent: z.number(),
    origin: Origin,
    resetsAt: z.optional(z.number()),
    currency: z.optional(z.string()),
  }),
  about('unpriced', { route: Route, currencyUnnamed: z.optional(z.literal(true)) }),
  about('locked', { route: Route }),
  about('no-tiers', { scope: z.optional(Scope) }),
  about('no-effect', { entry: Allowed, wider: Allowed }),
  about('not-a-name', { entry: Allowed }),
  about('unfit-preset', { preset: z.string() }),
  about('store', { path: z.string(), why: z.enum(['locked', 'full', 'read-only', 'unusable']) }),
  about('document', { source: z.string(), line: z.optional(z.int()) }),
  about('unknown-model', { typed: z.string(), similar: z.array(Route) }),
  about('ambiguous-model', { typed: z.string(), matches: z.array(Route) }),
  about('unknown-words', { typed: z.string() }),
  about('root-only', {}),
])
export type Cause = z.infer<typeof Cause>

/** An error as plain data, for the wire. `outcome` tells a caller of `create` whether a session may exist. */
export const Failure = z.strictObject({
  code: z.enum(errorNames.map(codeOf)),
  /** In English, for logs, the CLI and the model. */
  message: z.string(),
  cause: z.optional(Cause),
  outcome: z.optional(z.enum(['not-created', 'uncertain'])),
})
export type Failure = z.infer<typeof Failure>
