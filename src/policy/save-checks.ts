import { type Catalog, spell } from './catalog.ts'
import { assertUsable } from './checks.ts'
import { policyError } from './errors.ts'
import { fitsScope } from './fields.ts'
import { changedFields, type Changes, mapRoutes, type Policy, routesIn, vetValues } from './policy.ts'
import { sameRoute } from './route.ts'
import type { Scope } from './scope.ts'

/** Checks that need neither the catalog nor other scopes. */
export function checkChanges(changes: Changes, scope: Scope): Changes {
  const misplaced = changedFields(changes).find((field) => !fitsScope(field, scope.kind))
  if (misplaced) throw policyError('INVALID_REQUEST', `\`${misplaced}\` cannot be set for a ${scope.kind}.`)
  return vetValues(changes)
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
