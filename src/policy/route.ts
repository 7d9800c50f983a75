import * as z from 'zod/mini'
import { Id, list, sameName } from './input.ts'

/** Provider, model and reasoning effort, always held together. */
export const Route = z.strictObject({ provider: Id, model: Id, reasoningEffort: z.optional(Id) })
export type Route = z.infer<typeof Route>

export const preferences = ['efficiency', 'balance', 'intelligence'] as const
export const Preference = z.enum(preferences)
export type Preference = z.infer<typeof Preference>

export const Auto = z.strictObject({ auto: Preference })
export type Auto = z.infer<typeof Auto>

export const Selection = z.union([Route, Auto], 'expected a route or Auto')
export type Selection = z.infer<typeof Selection>

export const tierNames = ['light', 'standard', 'strong'] as const
export type Tier = (typeof tierNames)[number]

const TierRoutes = list(Route, 100)
export const Tiers = z
  .strictObject({ light: TierRoutes, standard: TierRoutes, strong: TierRoutes })
  .check(z.refine((tiers) => tierNames.some((tier) => tiers[tier].length > 0), 'needs at least one route'))
export type Tiers = z.infer<typeof Tiers>

/** A whole provider, one of its models, or one exact route. */
export const RoutePattern = z.partial(Route, { model: true })
export type RoutePattern = z.infer<typeof RoutePattern>

export const isAuto = (value: unknown): value is Auto => typeof value === 'object' && value !== null && 'auto' in value

export const isRoute = (value: unknown): value is Route =>
  typeof value === 'object' && value !== null && 'provider' in value && 'model' in value

/** Copies just the route out of something larger, leaving no key set to `undefined`. */
export const routeOf = ({ provider, model, reasoningEffort }: Route): Route =>
  reasoningEffort === undefined ? { provider, model } : { provider, model, reasoningEffort }

export const sameModel = (a: Route | undefined, b: Route | undefined): boolean =>
  a?.provider === b?.provider && a?.model === b?.model

export const sameRoute = (a: Route | undefined, b: Route | undefined): boolean =>
  sameModel(a, b) && a?.reasoningEffort === b?.reasoningEffort

export const matches = (pattern: RoutePattern, route: Route): boolean =>
  sameName(pattern.provider, route.provider) &&
  (pattern.model === undefined || sameName(pattern.model, route.model)) &&
  (pattern.reasoningEffort === undefined || sameName(pattern.reasoningEffort, route.reasoningEffort))

export const distinctRoutes = (routes: readonly Route[]): Route[] =>
  routes.filter((route, index) => routes.findIndex((other) => sameRoute(other, route)) === index)

export function mapTiers({ light, standard, strong }: Tiers, map: (route: Route) => Route): Tiers {
  const mapped = (routes: Route[]) => distinctRoutes(routes.map(map))
  return { light: mapped(light), standard: mapped(standard), strong: mapped(strong) }
}
