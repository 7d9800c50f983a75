import type { Catalog } from '../../policy/catalog.ts'
import { codeOf } from '../../policy/errors.ts'
import type { Explanation } from '../../policy/explain.ts'
import { formatRoute } from '../../policy/notation.ts'
import { useApp, useText } from '../shared/app.ts'
import { Icon } from '../shared/controls.tsx'
import { routeLabel, useCatalog } from '../shared/labels.tsx'
import { formatCost } from '../shared/numbers.ts'
import { Popover } from '../shared/popover.tsx'
import { Pending } from '../shared/problems.tsx'
import type { Text } from '../text/en.ts'
import { Panel } from './panel.tsx'
import { upcoming, useExplanation, useHostInStep } from './session.ts'

/** In a root, what a new subagent would get. In a subagent, its own route. A session that cannot run says so instead. */
function faceOf(t: Text, catalog: Catalog | undefined, explanation: Explanation) {
  const { parentId, role, specialist, subagents, next, running, spending } = explanation
  const own = upcoming(explanation)
  const decision = parentId === undefined ? subagents : own
  const route = decision?.route ? routeLabel(catalog, decision.route) : '—'
  // Auto chooses when a turn starts, so until then no route can be promised for it, or for what inherits from it.
  const inheritsAuto = own.auto && !running && decision?.source === 'inherit'
  const text =
    parentId === undefined ? t.sub + (decision?.auto ? t.auto : inheritsAuto ? t.keywords.inherit : route) : route
  const blocked = next?.error && (next.error.code === codeOf('SELECTION_LOCKED') ? t.locked : t.cannotRun)
  return {
    text: [role && t.roles[role], specialist, blocked ?? text].filter(Boolean).join(' · '),
    title: decision?.route && formatRoute(decision.route),
    faulty: (next?.error ?? subagents?.error) !== undefined,
    spent: spending?.cost && parentId === undefined ? formatCost(t, spending, spending.currency) : undefined,
    mark: own.auto && !blocked && (parentId === undefined ? t.autoMark : t.auto),
  }
}

/** The compact control beside DSH's own model picker. */
export function ComposerControl({ sessionId }: { sessionId: string }) {
  const t = useText()
  const { remote } = useApp()
  const catalog = useCatalog()
  const query = useExplanation(sessionId)
  const explanation = query.value
  useHostInStep(sessionId, explanation)

  const face = explanation && faceOf(t, catalog, explanation)
  const button = {
    className: query.problem || face?.faulty ? 'mp-trigger mp-faulty' : 'mp-trigger',
    title: face?.title,
    onClick: () => void remote.invalidate(),
    children: (
      <>
        <Icon name="branch" />
        <span className="mp-trigger-text">{query.problem ? t.sub + t.unavailable : (face?.text ?? `${t.sub}…`)}</span>
        {face?.mark && <small>{face.mark}</small>}
        {face?.spent && <small title={t.spentWithSubagents}>{face.spent}</small>}
        <Icon name="chevron" />
      </>
    ),
  }
  return (
    <Popover key={sessionId} button={button} label={t.title} className="mp-panel">
      {() => (
        <>
          {(!explanation || !catalog || query.problem) && <Pending queries={[query]} />}
          {explanation && catalog && <Panel explanation={explanation} />}
        </>
      )}
    </Popover>
  )
}
