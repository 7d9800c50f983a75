import { formatRoute } from '../../policy/notation.ts'
import type { Price } from '../../policy/policy.ts'
import { sameModel } from '../../policy/route.ts'
import { useText } from '../shared/app.ts'
import { IconButton, Row } from '../shared/controls.tsx'
import type { FieldProps } from '../shared/fields.tsx'
import { RouteName } from '../shared/labels.tsx'
import { RoutePicker } from '../shared/route-picker.tsx'

const kinds = ['input', 'output', 'cacheRead', 'cacheWrite'] as const

/** The price with one figure as typed. An empty cache price falls back to the input price. */
function withFigure(price: Price, kind: (typeof kinds)[number], typed: number): Price {
  if (!Number.isNaN(typed)) return { ...price, [kind]: typed }
  if (kind === 'input' || kind === 'output') return { ...price, [kind]: 0 }
  const rest = { ...price }
  delete rest[kind]
  return rest
}

export function Prices({ editor, disabled }: FieldProps) {
  const t = useText()
  const prices = editor.policy.prices ?? []
  const change = (next: Price[]) => editor.change({ prices: next.length > 0 ? next : null })
  const add = ({ provider, model }: Pick<Price, 'provider' | 'model'>) => {
    if (!prices.some((price) => sameModel(price, { provider, model })))
      change([...prices, { provider, model, input: 0, output: 0 }])
  }
  return (
    <section className="mp-card" aria-label={t.fields.prices}>
      <Row title={t.fields.prices} hint={t.pricesHint}>
        <RoutePicker
          label={t.addTo(t.fields.prices)}
          value={undefined}
          placeholder={t.addModel}
          disabled={disabled}
          onChange={add}
        />
      </Row>
      {prices.map((price, index) => (
        <div key={formatRoute(price)} className="mp-item">
          <RouteName route={price} />
          <span className="mp-figures-input">
            {kinds.map((kind) => (
              <label key={kind}>
                {t.priceKinds[kind]}
                <input
                  type="number"
                  min="0"
                  step="any"
                  placeholder={kind === 'input' || kind === 'output' ? '0' : String(price.input)}
                  value={price[kind] ?? ''}
                  disabled={disabled}
                  onFocus={({ target }) => target.select()}
                  onChange={({ target }) => change(prices.with(index, withFigure(price, kind, target.valueAsNumber)))}
                />
              </label>
            ))}
          </span>
          <IconButton
            icon="close"
            label={t.remove(price.model)}
            disabled={disabled}
            onClick={() => change(prices.toSpliced(index, 1))}
          />
        </div>
      ))}
    </section>
  )
}
