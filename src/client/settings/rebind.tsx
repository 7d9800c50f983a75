import { useEffect, useRef, useState } from 'react'
import { v4 as uuid } from 'uuid'
import type { Request, Value } from '../../policy/api.ts'
import { type Catalog, findModel } from '../../policy/catalog.ts'
import { formatRoute } from '../../policy/notation.ts'
import type { Route, RoutePattern } from '../../policy/route.ts'
import type { Problem } from '../remote.ts'
import { useApp, useText } from '../shared/app.ts'
import { Button, Hint, Notice, ProblemNotice, Row } from '../shared/controls.tsx'
import { providerLabel, routeLabel, scopeLabel, useCatalog } from '../shared/labels.tsx'
import { RoutePicker } from '../shared/route-picker.tsx'
import { useQuery } from '../shared/use-query.ts'
import { PatternSelect } from './pattern-select.tsx'

interface Progress {
  /** Made with the preview, so that pressing again after a lost reply cannot act twice. */
  request?: Request<'rebind'>
  result?: Value<'rebind'>
  done?: boolean
  busy?: boolean
  problem?: Problem
}

const patternLabel = (catalog: Catalog, { provider, model }: RoutePattern) =>
  model === undefined ? providerLabel(catalog, provider) : routeLabel(catalog, { provider, model })

function Changes({ result, done }: { result: Value<'rebind'>; done: boolean }) {
  const t = useText()
  const { host } = useApp()
  return (
    <>
      <Notice kind="info" title={(done ? t.moved : t.wouldMove)(result.subagents, result.rules.length)} />
      {result.rules.slice(0, 20).map(({ scope, fields }, index) => (
        <Hint key={index}>
          {t.withOrigin(
            fields.map((field) => t.fields[field]).join(t.comma),
            scope.kind === 'session' ? (host.titleOf(scope.sessionId) ?? scope.sessionId) : scopeLabel(t, scope),
          )}
        </Hint>
      ))}
      {result.dedicated.map((id) => (
        <Hint key={id}>{t.mustRecreate(host.titleOf(id) ?? id)}</Hint>
      ))}
    </>
  )
}

/** Moves every subagent and rule off a route, after showing what that changes. */
export function Rebind({ known, disabled }: { known: Route[]; disabled: boolean }) {
  const t = useText()
  const { remote } = useApp()
  const catalog = useCatalog() ?? []
  const used = useQuery('usage', { days: 90 }).value?.rows ?? []
  const [{ from, to }, setMove] = useState<{ from?: RoutePattern; to?: Route }>({})
  const [{ request, result, done = false, busy = false, problem }, setProgress] = useState<Progress>({})
  const lost = [...known, ...used]
    .filter((route) => route.model && !findModel(catalog, route))
    .map(({ provider, model }) => ({ provider, model }))

  const actions = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (result ?? problem) actions.current?.scrollIntoView({ block: 'center' })
  }, [result, problem])

  function choose(part: { from?: RoutePattern; to?: Route }) {
    setMove({ from, to, ...part })
    setProgress({})
  }

  async function preview(move: Request<'previewRebind'>) {
    setProgress({ busy: true })
    const reply = await remote.call('previewRebind', move)
    setProgress(reply.ok ? { request: { requestId: uuid(), ...move }, result: reply.value } : { problem: reply.error })
  }

  async function apply(previewed: Request<'rebind'>) {
    setProgress({ request, result, busy: true })
    const reply = await remote.call('rebind', previewed)
    setProgress(reply.ok ? { result: reply.value, done: true } : { request, result, problem: reply.error })
    remote.invalidate()
  }

  return (
    <section aria-label={t.rebind}>
      <h3>{t.rebind}</h3>
      <Hint>{t.rebindHint}</Hint>
      <Row title={t.from}>
        <PatternSelect
          label={t.from}
          muted={!from}
          disabled={disabled || busy}
          lost={[...new Map(lost.map((route) => [formatRoute(route), route])).values()]}
          onPick={(pattern) => choose({ from: pattern })}
        >
          {from ? patternLabel(catalog, from) : t.chooseRoute}
        </PatternSelect>
      </Row>
      <Row title={t.to}>
        <RoutePicker
          label={t.to}
          value={to}
          placeholder={t.chooseModel}
          disabled={disabled || busy}
          onChange={(route) => choose({ to: route })}
        />
      </Row>
      {result && <Changes result={result} done={done} />}
      {problem &&
        (request && problem.code === 'NO_REPLY' ? (
          <Notice kind="uncertain" title={t.uncertainSave} detail={t.safeToRetry} />
        ) : (
          <ProblemNotice problem={problem} />
        ))}
      <div ref={actions} className="mp-actions">
        {request && result ? (
          <Button
            look="primary"
            disabled={disabled || busy || result.subagents + result.rules.length === 0}
            onClick={() => void apply(request)}
          >
            {t.move}
          </Button>
        ) : (
          <Button disabled={disabled || busy || !from || !to} onClick={() => from && to && void preview({ from, to })}>
            {t.preview}
          </Button>
        )}
      </div>
    </section>
  )
}
