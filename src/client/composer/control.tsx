import { useEffect, useSyncExternalStore } from 'react'
import type { Catalog } from '../../policy/catalog.ts'
import { codeOf } from '../../policy/errors.ts'
import type { Explanation } from '../../policy/explain.ts'
import { formatRoute } from '../../policy/notation.ts'
import { useApp, useText } from '../shared/app.ts'
import { Icon, Pending } from '../shared/controls.tsx'
import { CatalogContext, routeLabel } from '../shared/labels.tsx'
import { Popover } from '../shared/popover.tsx'
import { useQuery } from '../shared/use-query.ts'
import type { Text } from '../text/en.ts'
import { Panel } from './panel.tsx'

const POLL_MS = 3000

/** In a root, what a new subagent would get. In a subagent, its own route. A session that cannot run says so instead. */
function faceOf(t: Text, catalog: Catalog | undefined, explanation: Explanation) {
  const { parentId, role, subagents, next } = explanation
  const upcoming = next ?? explanation
  const verdict = parentId === undefined ? subagents : upcoming
  const route = verdict?.route ? routeLabel(catalog, verdict.route) : '—'
  const text = parentId === undefined ? t.sub + (verdict?.auto ? t.auto : route) : route
  const blocked = next?.error && (next.error.code === codeOf('SELECTION_LOCKED') ? t.locked : t.cannotRun)
  return {
    text: [role && t.roles[role], blocked ?? text].filter(Boolean).join(' · '),
    title: verdict?.route && formatRoute(verdict.route),
    faulty: (next?.error ?? subagents?.error) !== undefined,
    mark: upcoming.auto && !blocked && (parentId === undefined ? t.autoMark : t.auto),
  }
}

/** The compact control beside DSH's own model picker. */
export function ComposerControl({ sessionId }: { sessionId: string }) {
  const t = useText()
  const { host, remote } = useApp()
  const query = useQuery(
    'explain',
    { sessionId },
    { pollMs: POLL_MS, watch: (listener) => host.onSession(sessionId, listener) },
  )
  const catalog = useQuery('catalog', {})
  const explanation = query.value

  const routes = JSON.stringify([explanation?.route, explanation?.next?.route])
  const loaded = explanation !== undefined
  useEffect(() => {
    if (loaded) host.refreshPicker(sessionId)
  }, [host, sessionId, loaded, routes])

  const preset = useSyncExternalStore(host.onLists, () => host.presetOf(sessionId))
  useEffect(() => host.refreshPresetChip(), [host, preset])

  const face = explanation && faceOf(t, catalog.value, explanation)
  const button = {
    className: query.problem || face?.faulty ? 'mp-trigger mp-faulty' : 'mp-trigger',
    title: face?.title,
    onClick: () => remote.invalidate(),
    children: (
      <>
        <Icon name="branch" />
        <span className="mp-trigger-text">{face?.text ?? t.sub + (query.problem ? t.unavailable : '…')}</span>
        {face?.mark && <small>{face.mark}</small>}
        <Icon name="chevron" />
      </>
    ),
  }
  return (
    <CatalogContext.Provider value={catalog.value}>
      <Popover key={sessionId} button={button} label={t.title} className="mp-panel" placement="top-end">
        {() =>
          explanation && catalog.value && !query.problem ? (
            <Panel explanation={explanation} />
          ) : (
            <Pending queries={[query, catalog]} />
          )
        }
      </Popover>
    </CatalogContext.Provider>
  )
}
