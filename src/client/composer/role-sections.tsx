import { codeOf } from '../../policy/errors.ts'
import type { Explanation } from '../../policy/explain.ts'
import { useApp, useText } from '../shared/app.ts'
import { Button, Row } from '../shared/controls.tsx'
import type { FieldProps } from '../shared/fields.tsx'
import { RouteName } from '../shared/labels.tsx'
import { ProblemNotice } from '../shared/problems.tsx'

export function RoleSections({ explanation, editor, disabled }: FieldProps & { explanation: Explanation }) {
  const t = useText()
  const { host } = useApp()
  const { sessionId, role = 'planner', route, subagents, next } = explanation
  return (
    <>
      <Row title={t.roles[role]} hint={t.sources.role}>
        {route && <RouteName route={route} />}
        {route && next?.error?.code === codeOf('SELECTION_LOCKED') && (
          <Button disabled={disabled} onClick={() => editor.change({ model: route })}>
            {t.switchBack}
          </Button>
        )}
      </Row>
      {subagents?.route && (
        <Row title={t.roles.executor} hint={t.sources.role}>
          <RouteName route={subagents.route} />
        </Row>
      )}
      {subagents?.error && <ProblemNotice problem={subagents.error} />}
      {/* DSH's own "New Session" returns to a session that is still blank, even a planner. */}
      {host.canLeaveBlank(sessionId) && (
        <Row title={t.unusedPlanner} hint={t.unusedPlannerHint}>
          <Button onClick={() => void host.startOrdinarySession()}>{t.ordinarySession}</Button>
        </Row>
      )}
    </>
  )
}
