import { type Catalog, spell } from './catalog.ts'
import { assertUsable } from './checks.ts'
import { policyError } from './errors.ts'
import { fitsScope } from './fields.ts'
import { inherited, type Layer } from './layers.ts'
import { changedFields, type Changes, mapRoutes, type Policy, routesIn } from './policy.ts'
import { isAuto, sameRoute } from './route.ts'

/** Checks that need no catalog. `own` is the scope as it would be after the save. */
export function checkChanges(changes: Changes, own: Layer, above: readonly Layer[]): void {
  const misplaced = changedFields(changes).find((field) => !fitsScope(field, own.scope.kind))
  if (misplaced) throw policyError('INVALID_REQUEST', `\`${misplaced}\` cannot be set for a ${own.scope.kind}.`)

  const affected = changes.tiers === null ? own.policy : changes
  if ((isAuto(affected.model) || isAuto(affected.subagents)) && !inherited([own, ...above], 'tiers')) {
    throw policyError('INVALID_REQUEST', 'Auto needs `tiers`, here or in a scope above, to choose from.')
  }
}

/**
 * Refuses routes that the catalog lacks, and spells the rest as it does. A route that was already saved
 * in the same field may stay, so that its loss blocks no other edit; turning roles on needs both of theirs.
 */
export function checkAgainstCatalog(changes: Changes, saved: Policy, catalog: Catalog): Changes {
  const kept = routesIn(changes.roles?.enabled && !saved.roles?.enabled ? { ...saved, roles: null } : saved)
  return mapRoutes(changes, ({ route, field }) => {
    if (!kept.some((old) => old.field === field && sameRoute(old.route, route))) assertUsable(route, { catalog })
    return spell(catalog, route)
  })
}
