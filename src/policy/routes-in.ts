import type { Changes, Field } from './policy.ts'
import { isRoute, type Route, sameRoute, type Tiers } from './route.ts'

type Mapper = (route: Route, field: Field) => Route

export function mapTiers(tiers: Tiers, map: (route: Route) => Route): Tiers {
  const distinct = (routes: Route[]) =>
    routes.map(map).filter((route, index, all) => all.findIndex((other) => sameRoute(other, route)) === index)
  return { light: distinct(tiers.light), standard: distinct(tiers.standard), strong: distinct(tiers.strong) }
}

/** Rewrites every route that work can be sent to. Limits and prices name routes but send nothing. */
export function mapRoutes(changes: Changes, map: Mapper): Changes {
  const mapped = { ...changes }
  for (const field of ['model', 'subagents', 'planMode'] as const) {
    const value = changes[field]
    if (isRoute(value)) mapped[field] = map(value, field)
  }
  const { tiers, roles } = changes
  if (tiers) mapped.tiers = mapTiers(tiers, (route) => map(route, 'tiers'))
  if (roles) {
    const { enabled, planner, executor } = roles
    mapped.roles = {
      enabled,
      ...(planner && { planner: map(planner, 'roles') }),
      ...(executor && { executor: map(executor, 'roles') }),
    }
  }
  return mapped
}

export function routesIn(changes: Changes): { route: Route; field: Field }[] {
  const found: { route: Route; field: Field }[] = []
  mapRoutes(changes, (route, field) => {
    found.push({ route, field })
    return route
  })
  return found
}
