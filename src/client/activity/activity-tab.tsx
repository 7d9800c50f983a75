import { useState } from 'react'
import type { TabProps } from '../settings/tab.ts'
import { useText } from '../shared/app.ts'
import { Pending } from '../shared/problems.tsx'
import { Choice } from '../shared/select.tsx'
import { useQuery } from '../shared/use-query.ts'
import { Chart, type Metric } from './chart.tsx'
import { Prices } from './prices.tsx'
import { Trees } from './trees.tsx'

const PERIODS = [1, 7, 30, 90, 365]

export function ActivityTab(props: TabProps) {
  const t = useText()
  const [workspace, setWorkspace] = useState<string>()
  const [days, setDays] = useState(30)
  const [metric, setMetric] = useState<Metric>('tokens')
  const period = { days, workspace }
  const usage = useQuery('usage', period)
  const used = usage.value?.rows.length ? usage.value : undefined
  const workspaces = props.status.workspaces.map(({ path, title }) => ({ value: path, label: title, detail: path }))
  return (
    <>
      <div className="mp-filters">
        <Choice
          label={t.workspace}
          value={workspace}
          options={[{ value: undefined, label: t.allWorkspaces }, ...workspaces]}
          onChange={setWorkspace}
        />
        <Choice
          label={t.period}
          value={days}
          options={PERIODS.map((value) => ({ value, label: t.lastDays(value) }))}
          onChange={setDays}
        />
        <Choice
          label={t.metric}
          value={metric}
          options={(['tokens', 'cost'] as const).map((value) => ({ value, label: t.metrics[value] }))}
          onChange={setMetric}
        />
      </div>
      {!usage.value && <Pending queries={[usage]} />}
      {usage.value?.rows.length === 0 && <p className="mp-empty">{t.noActivity}</p>}
      {used && <Chart usage={used} metric={metric} />}
      <Prices {...props} />
      {used && <h3>{t.sessions}</h3>}
      {used && <Trees key={JSON.stringify(period)} period={period} />}
    </>
  )
}
