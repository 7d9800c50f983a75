import type { Binding } from './binding.ts'
import { decidedBy } from './decision.ts'
import { fields } from './fields.ts'
import { sameValue } from './input.ts'
import { type Changes, mapRoutes, type Policy } from './policy.ts'
import { isRoute, mapTiers, matches, type Route, type RoutePattern, sameRoute } from './route.ts'

export interface Move {
  from: RoutePattern
  to: Route
}

export const moves = ({ from, to }: Move, route: Route | undefined): boolean =>
  route !== undefined && matches(from, route) && !sameRoute(route, to)

const mover = (move: Move) => (route: Route) => (moves(move, route) ? move.to : route)

/** The fields of a saved policy that the move changes. */
export function rebindPolicy(policy: Policy, move: Move): Changes {
  const moved = mapRoutes(policy, ({ route }) => mover(move)(route))
  return Object.fromEntries(
    fields.filter((field) => !sameValue(moved[field], policy[field])).map((field) => [field, moved[field]]),
  )
}

/** A subagent's binding after the move, or undefined if the move leaves it alone. */
export function rebindSubagent(binding: Binding, move: Move): Binding | undefined {
  const { basis, lineage } = binding
  const next: Binding =
    isRoute(basis.selection) && moves(move, basis.selection)
      ? { ...binding, basis: { source: 'rebind', selection: move.to, inherits: basis.inherits } }
      : { ...binding, basis: { ...basis, tiers: basis.tiers && mapTiers(basis.tiers, mover(move)) } }
  if (moves(move, binding.route)) return { ...decidedBy('rebind', move.to), basis: next.basis, lineage }
  return sameValue(next, binding) ? undefined : next
}
