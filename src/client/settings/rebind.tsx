import { useEffect, useRef, useState } from 'react'
import { v4 as uuid } from 'uuid'
import type { Request } from '../../policy/api.ts'
import { type Catalog, findModel } from '../../policy/catalog.ts'
import { findById, sameValue } from '../../policy/input.ts'
import { limitsOf } from '../../policy/limits.ts'
import { formatRoute } from '../../policy/notation.ts'
import { type Move, movesAnything, type RebindResult } from '../../policy/rebind.ts'
import type { Route, RoutePattern } from '../../policy/route.ts'
import type { Problem } from '../remote.ts'
import { useApp, useText } from '../shared/app.ts'
import { Button, Hint, Notice, Row } from '../shared/controls.tsx'
import { fullLabel, useCatalog } from '../shared/labels.tsx'
import { ProblemNotice } from '../shared/problems.tsx'
import { RoutePicker } from '../shared/route-picker.tsx'
import { useQuery } from '../shared/use-query.ts'
import { PatternSelect } from './pattern-select.tsx'
import { RebindReport } from './rebind-result.tsx'

/** A preview reads all of history, so it is renewed less often than the rest of the page. */
const POLL_MS = 10_000

interface Progress {
  /** Made with the preview, so that pressing again after a lost reply cannot act twice. */
  requestId?: string
  busy?: boolean
  /** The preview had changed by the time the user agreed to it. */
  outdated?: boolean
  done?: RebindResult
  problem?: Problem
}

/** What work has been on, and DSH no longer lists: whole providers, and then models. */
function lostFrom(routes: Route[], catalog: Catalog): RoutePattern[] {
  const gone = routes.filter((route) => route.model && !findModel(catalog, route))
  const providers = gone.filter(({ provider }) => !findById(catalog, provider)).map(({ provider }) => ({ provider }))
  const patterns = [...providers, ...gone.map(({ provider, model }) => ({ provider, model }))]
  return [...new Map(patterns.map((pattern) => [formatRoute(pattern), pattern])).values()]
}

/** Moves every session and rule off a route, after showing what that changes. */
export function Rebind({ known, disabled }: { known: Route[]; disabled: boolean }) {
  const t = useText()
  const { remote } = useApp()
  const catalog = useCatalog() ?? []
  const used = useQuery('usage', { days: 365 }).value?.rows ?? []
  const everywhere = useQuery('view', { scope: { kind: 'global' } }).value
  const [{ from, to }, setMove] = useState<{ from?: RoutePattern; to?: Route }>({})
  const [{ requestId, busy = false, outdated, done, problem }, setProgress] = useState<Progress>({})
  const move = from && to && { from, to }
  const preview = useQuery('previewRebind', requestId ? move : undefined, { pollMs: POLL_MS })
  const result = done ?? preview.value
  const uncertain = problem?.code === 'NO_REPLY'

  const actions = useRef<HTMLDivElement>(null)
  const answered = (result ?? problem ?? preview.problem) !== undefined
  useEffect(() => {
    if (answered) actions.current?.scrollIntoView({ block: 'center' })
  }, [answered])

  function choose(part: { from?: RoutePattern; to?: Route }) {
    setMove({ from, to, ...part })
    setProgress({})
  }

  async function apply(request: Request<'rebind'>, agreed: Move) {
    setProgress({ requestId, busy: true })
    const now = uncertain ? undefined : await remote.call('previewRebind', agreed)
    if (now?.ok && !sameValue(now.value, result)) setProgress({ requestId, outdated: true })
    else {
      const reply = await remote.call('rebind', request)
      setProgress(reply.ok ? { done: reply.value } : { requestId, problem: reply.error })
    }
    void remote.invalidate()
  }

  const failure = uncertain ? undefined : (problem ?? preview.problem)
  return (
    <section aria-label={t.rebind}>
      <h3>{t.rebind}</h3>
      <Hint>{t.rebindHint}</Hint>
      <Row title={t.from}>
        <PatternSelect
          label={t.from}
          muted={!from}
          disabled={disabled || busy}
          lost={lostFrom([...known, ...used], catalog)}
          onPick={(pattern) => choose({ from: pattern })}
        >
          {from ? fullLabel(t, catalog, from) : t.chooseRoute}
        </PatternSelect>
      </Row>
      <Row title={t.to}>
        <RoutePicker
          label={t.to}
          value={to}
          placeholder={t.chooseModel}
          limits={limitsOf(everywhere ? [everywhere] : [], false)}
          disabled={disabled || busy}
          onChange={(route) => choose({ to: route })}
        />
      </Row>
      {outdated && <Notice kind="warning" title={t.previewChanged} />}
      {result && <RebindReport result={result} done={done !== undefined} />}
      {uncertain && <Notice kind="uncertain" title={t.uncertainSave} detail={t.safeToRetry} />}
      {failure && <ProblemNotice problem={failure} />}
      <div ref={actions} className="mp-actions">
        {move && requestId && result ? (
          <Button
            look="primary"
            disabled={disabled || busy || !(uncertain || movesAnything(result))}
            onClick={() => void apply({ requestId, ...move }, move)}
          >
            {t.move}
          </Button>
        ) : (
          <Button disabled={disabled || !move} onClick={() => setProgress({ requestId: uuid() })}>
            {t.preview}
          </Button>
        )}
      </div>
    </section>
  )
}
