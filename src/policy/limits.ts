import { type Catalog, checkAvailable } from './catalog.ts'
import { type Failure, failure } from './errors.ts'
import { sameName } from './input.ts'
import { type Layer, type LimitField, limitFields } from './layers.ts'
import { formatRoute } from './notation.ts'
import { type Allowed, describeScope, type Scope } from './policy.ts'
import type { Route } from './route.ts'

export interface Limit {
  field: LimitField
  origin: Scope
  allowed: Allowed[]
}

/** Every list that a call must satisfy. */
export const limitsOf = (layers: readonly Layer[], subagent: boolean): Limit[] =>
  layers.flatMap(({ scope, policy }) =>
    limitFields.flatMap((field) => {
      const allowed = policy[field]
      return allowed && (subagent || field === 'allow') ? [{ field, origin: scope, allowed }] : []
    }),
  )

const admits = ({ provider, model, efforts }: Allowed, route: Route): boolean =>
  sameName(provider, route.provider) &&
  (model === undefined || sameName(model, route.model)) &&
  (efforts === undefined || efforts.some((effort) => sameName(effort, route.reasoningEffort)))

export const formatAllowed = ({ provider, model, efforts }: Allowed): string =>
  formatRoute({ provider, model, reasoningEffort: efforts?.join('|') })

function refusal(limits: readonly Limit[], subject: string, admitted: (allowed: Allowed) => boolean, remedy: string) {
  const broken = limits.find((limit) => !limit.allowed.some(admitted))
  if (!broken) return undefined
  const shown = broken.allowed.slice(0, 5).map(formatAllowed).join(', ') + (broken.allowed.length > 5 ? ', …' : '')
  return failure(
    'ROUTE_NOT_ALLOWED',
    `${subject} is outside \`${broken.field}\` (${describeScope(broken.origin)}), which admits ${shown}. ` +
      `${remedy} Settings → Model policy → Limits.`,
  )
}

export const checkRoute = (limits: readonly Limit[], route: Route): Failure | undefined =>
  refusal(limits, formatRoute(route), (allowed) => admits(allowed, route), 'Choose an allowed route, or see')

/** Why a route cannot be used: the catalog lacks it, or else a limit excludes it. */
export const checkUsable = (
  catalog: Catalog | undefined,
  limits: readonly Limit[],
  route: Route,
): Failure | undefined => checkAvailable(catalog, route) ?? checkRoute(limits, route)

/** For a tool that reaches a provider by itself, where the model is not ours to see. */
export const checkProvider = (limits: readonly Limit[], tool: string, provider: string): Failure | undefined =>
  refusal(
    limits,
    `${tool} calls the provider ${provider}, which`,
    (allowed) => sameName(allowed.provider, provider),
    'Do without this tool, or list its provider in',
  )
