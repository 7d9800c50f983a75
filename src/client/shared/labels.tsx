import { createContext, useContext } from 'react'
import { type Catalog, findModel } from '../../policy/catalog.ts'
import { objectionTo } from '../../policy/checks.ts'
import type { Decision } from '../../policy/decision.ts'
import { findById } from '../../policy/input.ts'
import type { Limit } from '../../policy/limits.ts'
import { formatRoute } from '../../policy/notation.ts'
import { isAuto, type Route, type Selection } from '../../policy/route.ts'
import type { Origin } from '../../policy/scope.ts'
import type { Text } from '../text/en.ts'
import { useText } from './app.ts'
import { Badge } from './controls.tsx'

export const CatalogContext = createContext<Catalog | undefined>(undefined)
export const useCatalog = () => useContext(CatalogContext)

export const folderName = (path: string): string => path.split(/[/\\]/).findLast(Boolean) ?? path

export const scopeLabel = (t: Text, scope: Origin): string =>
  scope.kind === 'workspace' ? t.scopes.workspace(folderName(scope.path)) : t.scopes[scope.kind]

export const providerLabel = (catalog: Catalog | undefined, id: string): string =>
  findById(catalog ?? [], id)?.name ?? id

export function routeLabel(catalog: Catalog | undefined, route: Route): string {
  const model = catalog && findModel(catalog, route)
  const { reasoningEffort } = route
  const effort = reasoningEffort && (findById(model?.efforts ?? [], reasoningEffort)?.name ?? reasoningEffort)
  return [model?.name ?? route.model, effort].filter(Boolean).join(' · ')
}

export const selectionLabel = (t: Text, catalog: Catalog | undefined, selection: Selection): string =>
  isAuto(selection) ? `${t.auto} · ${t.preferences[selection.auto]}` : routeLabel(catalog, selection)

/** Why a route was chosen, in the user's language. */
export function reasonLabel(t: Text, { source, origin, auto, passedOver }: Decision): string {
  const cause = source ? t.sources[source] : t.cannotRun
  const rule = origin ? t.withOrigin(cause, scopeLabel(t, origin)) : cause
  if (!auto) return rule
  const signals = auto.signals.map((signal) => t.signals[signal])
  const rejected = passedOver.map(({ route, why }) => t.withOrigin(formatRoute(route), t.rejections[why]))
  return [rule, t.autoReason(t.demands[auto.demand], signals, t.tiers[auto.tier], rejected)].join(t.fullStop)
}

/** A route by name, with its provider, and a mark if it cannot be used. */
export function RouteName({ route, limits = [], effort = true }: { route: Route; limits?: Limit[]; effort?: boolean }) {
  const t = useText()
  const catalog = useCatalog()
  const why = objectionTo(route, { catalog, limits })?.why
  const fault = why && (why === 'unavailable' ? t.unavailable : t.notAllowed)
  return (
    <span className="mp-route" title={formatRoute(route)}>
      <span>{routeLabel(catalog, effort ? route : { provider: route.provider, model: route.model })}</span>
      <small>{providerLabel(catalog, route.provider)}</small>
      {fault && <Badge tone="error">{fault}</Badge>}
    </span>
  )
}
