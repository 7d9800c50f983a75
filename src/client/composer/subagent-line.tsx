import { useSyncExternalStore } from 'react'
import { useApp, useText } from '../shared/app.ts'
import { reasonLabel, RouteName, useCatalog } from '../shared/labels.tsx'
import { useExplanation } from './session.ts'

function Line({ sessionId }: { sessionId: string }) {
  const [t, catalog] = [useText(), useCatalog()]
  const explanation = useExplanation(sessionId).value
  if (!explanation?.route) return null
  return (
    <p className="mp-surface mp-subagent-line">
      <RouteName route={explanation.route} />
      <span className="mp-hint">{reasonLabel(t, catalog, explanation)}</span>
    </p>
  )
}

/** A subagent's route and reason, in the header of its page. A one-shot subagent has no composer to show them in. */
export function SubagentLine({ sessionId }: { sessionId: string }) {
  const { host } = useApp()
  return useSyncExternalStore(host.onLists, () => host.isSubagent(sessionId)) ? <Line sessionId={sessionId} /> : null
}
