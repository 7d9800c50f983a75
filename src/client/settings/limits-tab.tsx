import { type Allowed, formatAllowed } from '../../policy/allow-list.ts'
import { findModel } from '../../policy/catalog.ts'
import { type Field, fields } from '../../policy/fields.ts'
import { sameName } from '../../policy/input.ts'
import { inherited } from '../../policy/layers.ts'
import { type LimitField, limitFields, limitsOf } from '../../policy/limits.ts'
import { formatRoute } from '../../policy/notation.ts'
import { routesIn } from '../../policy/policy.ts'
import type { Route } from '../../policy/route.ts'
import { useText } from '../shared/app.ts'
import { Hint, IconButton, Row } from '../shared/controls.tsx'
import { draftLayers } from '../shared/fields.tsx'
import { providerLabel, RouteName, scopeLabel, useCatalog } from '../shared/labels.tsx'
import { Select } from '../shared/select.tsx'
import { PatternSelect } from './pattern-select.tsx'
import { Rebind } from './rebind.tsx'
import type { TabProps } from './tab.ts'

interface EntryProps {
  entry: Allowed
  disabled: boolean
  onChange: (entry: Allowed | undefined) => void
}

function Entry({ entry, disabled, onChange }: EntryProps) {
  const t = useText()
  const catalog = useCatalog() ?? []
  const { efforts = [], ...pattern } = entry
  const { provider, model } = pattern
  const known = model === undefined ? [] : (findModel(catalog, { provider, model })?.efforts ?? [])

  function toggle(effort: string) {
    const next = efforts.includes(effort) ? efforts.filter((other) => other !== effort) : [...efforts, effort]
    onChange(next.length > 0 ? { ...pattern, efforts: next } : pattern)
  }

  return (
    <div className="mp-item">
      {model === undefined ? (
        <span className="mp-route">
          <span>{providerLabel(catalog, provider)}</span>
          <small>{t.everyModel}</small>
        </span>
      ) : (
        <RouteName route={{ provider, model }} />
      )}
      {[...new Set([...known.map(({ id }) => id), ...efforts])].map((effort) => (
        <button
          key={effort}
          type="button"
          className="mp-chip"
          title={t.onlyEfforts}
          aria-pressed={efforts.includes(effort)}
          disabled={disabled}
          onClick={() => toggle(effort)}
        >
          {known.find(({ id }) => id === effort)?.name ?? effort}
        </button>
      ))}
      <IconButton
        icon="close"
        label={t.remove(formatRoute(pattern))}
        disabled={disabled}
        onClick={() => onChange(undefined)}
      />
    </div>
  )
}

function AllowList({ field, editor, above, disabled }: TabProps & { field: LimitField }) {
  const t = useText()
  const list = editor.policy[field] ?? []
  const change = (next: Allowed[]) => editor.change({ [field]: next.length > 0 ? next : null })
  const others = (added: Allowed) =>
    list.filter(({ provider, model }) => !sameName(provider, added.provider) || !sameName(model, added.model))
  return (
    <section className="mp-card" aria-label={t.fields[field]}>
      <Row title={t.fields[field]} hint={list.length > 0 ? t.limitHints[field] : t.noLimitHere}>
        <PatternSelect
          label={t.addTo(t.fields[field])}
          muted
          disabled={disabled}
          onPick={(added) => change([...others(added), added])}
        >
          {t.add}
        </PatternSelect>
      </Row>
      {list.map((entry, index) => (
        <Entry
          key={index}
          entry={entry}
          disabled={disabled}
          onChange={(changed) => change(changed ? list.with(index, changed) : list.toSpliced(index, 1))}
        />
      ))}
      {limitsOf(above, true)
        .filter((limit) => limit.field === field)
        .map(({ origin, allowed }, index) => (
          <Hint key={index}>{t.limitLine(t.alsoLimited, scopeLabel(t, origin), allowed.map(formatAllowed))}</Hint>
        ))}
    </section>
  )
}

/** Every route that the scope's rules send work to, inherited ones too. */
function destinations(props: TabProps) {
  const layers = draftLayers(props)
  const found = fields.flatMap((field) => {
    const rule = inherited(layers, field)
    const idle = field === 'roles' && !inherited(layers, 'roles')?.value.enabled
    return rule && !idle
      ? routesIn({ [field]: rule.value }).map(({ route }) => ({ route, field, origin: rule.origin }))
      : []
  })
  const { hostDefault } = props.status
  const unruled: { route: Route; field: Field; origin?: undefined }[] =
    hostDefault && !inherited(layers, 'model') ? [{ route: hostDefault, field: 'model' }] : []
  return [...unruled, ...found]
}

export function LimitsTab(props: TabProps) {
  const t = useText()
  const catalog = useCatalog() ?? []
  const { editor, disabled } = props
  const layers = draftLayers(props)
  const routes = destinations(props)
  const [first, ...others] = editor.policy.allow ?? []
  const sole = others.length === 0 && first?.model === undefined ? first?.provider : undefined
  const providers = () => catalog.map(({ id, name }) => ({ value: id, label: name, selected: id === sole }))
  const only = editor.scope.kind === 'workspace' ? t.onlyProviderHere : t.onlyProvider
  return (
    <>
      <Row title={only} hint={t.onlyProviderHint}>
        <Select
          label={only}
          options={providers}
          muted={!sole}
          disabled={disabled}
          onPick={(provider) => editor.change({ allow: [{ provider }] })}
        >
          {sole ? providerLabel(catalog, sole) : t.chooseProvider}
        </Select>
      </Row>
      {limitFields.map((field) => (
        <AllowList key={field} {...props} field={field} />
      ))}
      <h3>{t.destinations}</h3>
      <section aria-label={t.destinations}>
        {[...Map.groupBy(routes, ({ route }) => formatRoute(route))].map(([name, uses]) => (
          <div key={name} className="mp-item">
            {uses[0] && (
              <RouteName
                route={uses[0].route}
                limits={limitsOf(
                  layers,
                  uses.some(({ field }) => field === 'subagents'),
                )}
              />
            )}
            <span className="mp-hint">
              {[
                ...new Set(
                  uses.map(({ field, origin }) =>
                    origin ? t.withOrigin(t.fields[field], scopeLabel(t, origin)) : t.hostModel,
                  ),
                ),
              ].join(t.comma)}
            </span>
          </div>
        ))}
      </section>
      <Hint>{t.destinationsHint}</Hint>
      <Rebind known={routes.map(({ route }) => route)} disabled={disabled} />
    </>
  )
}
