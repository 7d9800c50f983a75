import type { ReactNode } from 'react'
import { type Catalog, complete, findModel } from '../../policy/catalog.ts'
import { sameValue } from '../../policy/input.ts'
import { isAllowed, type Limit } from '../../policy/limits.ts'
import { formatRoute } from '../../policy/notation.ts'
import { type Auto, isAuto, isRoute, preferences, type Route, routeOf, sameModel } from '../../policy/route.ts'
import type { Text } from '../text/en.ts'
import { useText } from './app.ts'
import { RouteName, selectionLabel, useCatalog } from './labels.tsx'
import { Choice, type Option, Select } from './select.tsx'

/** Every model, each on the effort that it would start with: the present one, or else its default, or any allowed. */
export function modelOptions(
  t: Text,
  catalog: Catalog = [],
  limits: Limit[] = [],
  current?: Route,
  inUse?: Route,
): Option<Route>[] {
  return catalog.flatMap((provider) =>
    provider.models.map((model) => {
      const efforts = model.efforts.map(({ id }) => id)
      const from = current ?? (sameModel(inUse, { provider: provider.id, model: model.id }) ? inUse : undefined)
      const kept = efforts.filter((effort) => effort === from?.reasoningEffort)
      const routes = [...kept, model.defaultEffort, ...efforts].map((reasoningEffort) =>
        routeOf({ provider: provider.id, model: model.id, reasoningEffort }),
      )
      const allowed = routes.find((route) => isAllowed(limits, route))
      const value = allowed ?? { provider: provider.id, model: model.id }
      const detail = allowed ? undefined : t.notAllowed
      return {
        value,
        label: model.name,
        detail,
        keywords: formatRoute(value),
        group: provider.name,
        selected: sameModel(value, current),
        disabled: !allowed,
      }
    }),
  )
}

export const autoOptions = (t: Text, hasTiers: boolean): Option<Auto>[] =>
  hasTiers
    ? preferences.map((auto) => ({
        value: { auto },
        label: selectionLabel(t, undefined, { auto }),
        detail: t.preferenceHints[auto],
      }))
    : [{ value: { auto: 'balance' }, label: t.auto, detail: t.needsTiers, disabled: true }]

interface EffortProps {
  label: string
  route: Route
  limits?: Limit[]
  disabled?: boolean
  onChange: (route: Route) => void
}

export function EffortPicker({ label, route, limits = [], disabled, onChange }: EffortProps) {
  const t = useText()
  const catalog = useCatalog()
  const efforts = findModel(catalog ?? [], route)?.efforts ?? []
  if (efforts.length === 0 && route.reasoningEffort === undefined) return null
  const on = (reasoningEffort: string | undefined) => routeOf({ ...route, reasoningEffort })
  const options = [
    { value: undefined, label: t.defaultEffort, disabled: !isAllowed(limits, complete(catalog, on(undefined))) },
    ...efforts.map(({ id, name }) => ({
      value: id,
      label: name,
      disabled: !isAllowed(limits, on(id)),
    })),
  ]
  return (
    <Choice
      label={t.effortOf(label)}
      value={route.reasoningEffort}
      options={options}
      disabled={disabled}
      onChange={(effort) => onChange(on(effort))}
    />
  )
}

interface RoutePickerProps<Other> {
  label: string
  value: Route | NoInfer<Other> | undefined
  /** What can be chosen besides a model, listed first. */
  others?: Option<Other>[]
  /** Shown, muted, while there is no value. */
  placeholder: ReactNode
  /** The route that runs while there is no value. Picking its model keeps its effort. */
  inUse?: Route
  limits?: Limit[]
  disabled?: boolean
  onChange: (value: Route | NoInfer<Other>) => void
}

/** The one route picker. A route that the catalog has lost stays on show, marked. */
export function RoutePicker<Other = never>({
  label,
  value,
  others = [],
  placeholder,
  inUse,
  limits,
  disabled,
  onChange,
}: RoutePickerProps<Other>) {
  const t = useText()
  const catalog = useCatalog()
  const route = isRoute(value) ? value : undefined
  const isValue = (option: Option<Other>) => sameValue(option.value, value ?? null)
  const options = (): Option<Route | Other>[] => [
    ...others.map((option) => ({ ...option, selected: isValue(option) })),
    ...modelOptions(t, catalog, limits, route, inUse),
  ]
  return (
    <span className="mp-picker">
      <Select
        label={label}
        options={options}
        searchable
        disabled={disabled}
        muted={value === undefined}
        onPick={onChange}
      >
        {route ? (
          <RouteName route={route} limits={limits} effort={false} />
        ) : value === undefined ? (
          placeholder
        ) : isAuto(value) ? (
          selectionLabel(t, catalog, value)
        ) : (
          others.find(isValue)?.label
        )}
      </Select>
      {route && <EffortPicker label={label} route={route} limits={limits} disabled={disabled} onChange={onChange} />}
    </span>
  )
}
