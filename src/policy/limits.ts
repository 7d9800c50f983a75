import { admits, type Allowed, formatAllowed } from './allow-list.ts'
import { failure, type Failure } from './errors.ts'
import { sameName } from './input.ts'
import { type Layer, originOf } from './layers.ts'
import { formatRoute } from './notation.ts'
import type { Route } from './route.ts'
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
      return allowed && (subagent || field === 'allow') ? [{ field, origin: originOf(layer), allowed }] : []
    }),
  )

function refusal(limits: readonly Limit[], subject: string, admitted: (allowed: Allowed) => boolean, remedy: string) {
  const broken = limits.find((limit) => !limit.allowed.some(admitted))
  if (!broken) return undefined
  const shown = broken.allowed.slice(0, 5).map(formatAllowed).join(', ') + (broken.allowed.length > 5 ? ', …' : '')
  return failure(
    'ROUTE_NOT_ALLOWED',
    `${subject} is outside \`${broken.field}\` (${describeOrigin(broken.origin)}), which admits ${shown}. ` +
      `${remedy} Settings → Model policy → Limits.`,
  )
}

export const checkAllowed = (limits: readonly Limit[], route: Route): Failure | undefined =>
  refusal(limits, formatRoute(route), (allowed) => admits(allowed, route), 'Choose an allowed route, or see')

/** For a tool that reaches a provider by itself, where the model is not ours to see. */
export const checkProvider = (limits: readonly Limit[], tool: string, provider: string): Failure | undefined =>
  refusal(
    limits,
    `${tool} calls the provider ${provider}, which`,
    (allowed) => sameName(allowed.provider, provider),
    'Do without this tool, or list its provider in',
  )
