import type { Value } from '../../policy/api.ts'
import { formatRoute } from '../../policy/notation.ts'
import { useText } from '../shared/app.ts'
import { RouteName } from '../shared/labels.tsx'
import { formatCost, formatDay, formatTokens } from './numbers.ts'

export type Metric = 'tokens' | 'cost'
type UsageRow = Value<'usage'>['rows'][number]

/** Models past this many share the last colour. */
const COLOURS = 7

const sum = (rows: UsageRow[], column: Metric | 'calls' | 'refused') =>
  rows.reduce((total, row) => total + (row[column] ?? 0), 0)

/** Ordered by tokens whatever the measure, so that a model keeps its colour. */
function seriesOf(rows: UsageRow[], metric: Metric) {
  return [...Map.groupBy(rows, ({ provider, model }) => formatRoute({ provider, model }))]
    .map(([name, own]) => ({ name, rows: own, byDay: new Map(own.map((row) => [row.day, row[metric] ?? 0])) }))
    .toSorted((a, b) => sum(b.rows, 'tokens') - sum(a.rows, 'tokens'))
    .map((series, index) => ({ ...series, colour: `var(--mp-series-${Math.min(index, COLOURS - 1)})` }))
}

/** Stacked bars by day, above a table of the same figures that serves as their legend. */
export function Chart({ usage, metric }: { usage: Value<'usage'>; metric: Metric }) {
  const t = useText()
  const { days } = usage
  const series = seriesOf(
    usage.rows.filter(({ model }) => model),
    metric,
  )
  const refusals = series.some(({ rows }) => sum(rows, 'refused') > 0)
  const format = (amount: number) => (metric === 'cost' ? formatCost(t, amount) : formatTokens(t, amount))
  const peak = Math.max(...days.map((day) => series.reduce((total, { byDay }) => total + (byDay.get(day) ?? 0), 0)))
  return (
    <>
      <figure className="mp-chart" aria-label={t.chartOf(t.metrics[metric])}>
        <div className="mp-axis">{peak > 0 ? format(peak) : t.noPrices}</div>
        <div className="mp-bars">
          {days.map((day) => {
            const parts = series.flatMap(({ name, byDay, colour }) =>
              byDay.get(day) ? { name, colour, amount: byDay.get(day) ?? 0 } : [],
            )
            const title = [formatDay(t, day), ...parts.map(({ name, amount }) => `${name}: ${format(amount)}`)].join(
              '\n',
            )
            return (
              <div key={day} className="mp-bar" title={title}>
                {parts.map(({ name, colour, amount }) => (
                  <div key={name} style={{ height: `${(100 * amount) / peak}%`, background: colour }} />
                ))}
              </div>
            )
          })}
        </div>
        <figcaption className="mp-axis">
          {[...new Set([days[0], days.at(-1)])].map((day) => day && <span key={day}>{formatDay(t, day)}</span>)}
        </figcaption>
      </figure>
      <table className="mp-table mp-figures">
        <thead>
          <tr>
            <th>{t.model}</th>
            <th>{t.calls}</th>
            {refusals && <th>{t.refused}</th>}
            <th>{t.metrics.tokens}</th>
            <th>{t.metrics.cost}</th>
          </tr>
        </thead>
        <tbody>
          {series.map(({ name, rows, colour }) => (
            <tr key={name}>
              <th scope="row">
                <i className="mp-swatch" style={{ background: colour }} />
                {rows[0] && <RouteName route={{ provider: rows[0].provider, model: rows[0].model }} />}
              </th>
              <td>{sum(rows, 'calls').toLocaleString(t.locale)}</td>
              {refusals && <td>{sum(rows, 'refused').toLocaleString(t.locale)}</td>}
              <td>{formatTokens(t, sum(rows, 'tokens'))}</td>
              <td>{formatCost(t, rows.some(({ cost }) => cost !== null) ? sum(rows, 'cost') : null)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  )
}
