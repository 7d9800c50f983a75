import { admits, type Allowed, jointlyAllowed, listAllowed } from './allow-list.ts'
import { failure } from './errors.ts'
import type { Failure } from './failure.ts'
import { sameName } from './input.ts'
import { isLifted, type Layer, originOf } from './layers.ts'
import { formatRoute } from './notation.ts'
import type { Route, RoutePattern } from './route.ts'
import { describeOrigin, type Origin } from './scope.ts'

export const limitFields = ['allow', 'allowSubagents'] as const
export type LimitField = (typeof limitFields)[number]

export interface Limit {
  field: LimitField
  origin: Origin
  allowed: Allowed[]
}

/** Every list that a call must satisfy. */
export const limitsOf = (layers: readonly Layer[], subagent: boolean): Limit[] =>
  layers.flatMap((layer) =>
    limitFields.flatMap((field) => {
      const allowed = layer.policy[field]
      return allowed && (subagent || field === 'allow') && !isLifted(layer, layers)
        ? [{ field, origin: originOf(layer), allowed }]
        : []
    }),
  )

/** The limits on calls of every kind. DSH's own list, as in DSH, limits only a route that is chosen for a subagent. */
export const savedLimits = (limits: readonly Limit[]): Limit[] => limits.filter(({ origin }) => origin.kind !== 'host')

/** What all the limits allow together. */
export const allowedBy = (limits: readonly Limit[]): Allowed[] => jointlyAllowed(limits.map(({ allowed }) => allowed))

export const limitAgainst = (limits: readonly Limit[], route: Route): Limit | undefined =>
  limits.find(({ allowed }) => !allowed.some((entry) => admits(entry, route)))

export const isAllowed = (limits: readonly Limit[], route: Route): boolean => !limitAgainst(limits, route)

export const describeLimit = ({ field, origin }: Pick<Limit, 'field' | 'origin'>): string =>
  origin.kind === 'host'
    ? describeOrigin(origin)
    : `the limit on ${field === 'allow' ? 'all calls' : 'subagents'} (${describeOrigin(origin)})`

function refusal(
  limits: readonly Limit[],
  broken: Limit,
  route: RoutePattern,
  subject: string,
  remedy: string,
): Failure {
  const allowed = allowedBy(limits)
  return failure(
    'ROUTE_NOT_ALLOWED',
    `${subject} is outside ${describeLimit(broken)}. Together the limits here allow ${listAllowed(allowed)}. ` +
      `${remedy} Settings → Model policy → Limits.`,
    { kind: 'not-allowed', route, field: broken.field, origin: broken.origin, allowed },
  )
}

export function checkAllowed(limits: readonly Limit[], route: Route): Failure | undefined {
  const broken = limitAgainst(limits, route)
  return broken && refusal(limits, broken, route, formatRoute(route), 'Choose an allowed route, or see')
}

/** For a tool that reaches a provider by itself, where the model is not ours to see. */
export function checkProvider(limits: readonly Limit[], tool: string, provider: string): Failure | undefined {
  const broken = limits.find(({ allowed }) => !allowed.some((entry) => sameName(entry.provider, provider)))
  const subject = `${tool} calls the provider ${provider}, which`
  return broken && refusal(limits, broken, { provider }, subject, 'Do without this tool, or list its provider in')
}
