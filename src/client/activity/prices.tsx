import { useState } from 'react'
import type { Price } from '../../policy/cost.ts'
import { formatRoute } from '../../policy/notation.ts'
import { sameModel } from '../../policy/route.ts'
import { Input } from '../host/controls.ts'
import { useText } from '../shared/app.ts'
import { IconButton, Row } from '../shared/controls.tsx'
import type { FieldProps } from '../shared/fields.tsx'
import { RouteName } from '../shared/labels.tsx'
import { RoutePicker } from '../shared/route-picker.tsx'

const kinds = ['input', 'output', 'cacheRead', 'cacheWrite'] as const

/** The price with one figure as typed. An empty cache price falls back to the input price. */
function withFigure(price: Price, kind: (typeof kinds)[number], typed: number | undefined): Price {
  if (typed !== undefined) return { ...price, [kind]: typed }
  if (kind === 'input' || kind === 'output') return { ...price, [kind]: 0 }
  const rest = { ...price }
  delete rest[kind]
  return rest
}

interface FigureProps {
  label: string
  value: number | undefined
  fallback: number
  disabled: boolean
  onChange: (value: number | undefined) => void
}

/** A text field, because a number field silently reads "0,5" as 5. */
function Figure({ label, value, fallback, disabled, onChange }: FigureProps) {
  const t = useText()
  const [typing, setTyping] = useState<string>()

  function read(field: HTMLInputElement) {
    const text = field.value.normalize('NFKC').replace('。', '.').trim()
    const valid = /^(?:\d{1,9}\.?\d*|\.\d+)?$/.test(text)
    field.setCustomValidity(valid ? '' : t.badFigure)
    setTyping(field.value)
    if (valid) onChange(text ? Number(text) : undefined)
  }

  return (
    <label>
      {label}
      <Input
        inputMode="decimal"
        placeholder={String(fallback)}
        value={typing ?? value ?? ''}
        disabled={disabled}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => read(target)}
        onBlur={({ target }) => target.validity.valid && setTyping(undefined)}
      />
    </label>
  )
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
              <Figure
                key={kind}
                label={t.priceKinds[kind]}
                value={price[kind]}
                fallback={kind === 'input' || kind === 'output' ? 0 : price.input}
                disabled={disabled}
                onChange={(figure) => change(prices.with(index, withFigure(price, kind, figure)))}
              />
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
