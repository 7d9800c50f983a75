import { useEffect, useRef, useSyncExternalStore } from 'react'
import { checkListed } from '../../policy/catalog.ts'
import { sameValue } from '../../policy/input.ts'
import { limitsOf } from '../../policy/limits.ts'
import type { Roles } from '../../policy/roles.ts'
import { useApp, useKept, useText } from '../shared/app.ts'
import { Button, Hint, Notice, Row, Switch } from '../shared/controls.tsx'
import { draftLayers } from '../shared/fields.tsx'
import { useCatalog } from '../shared/labels.tsx'
import { ProblemDetail, ProblemNotice } from '../shared/problems.tsx'
import { RoutePicker } from '../shared/route-picker.tsx'
import { lacks, type TabProps } from './tab.ts'

function Creation({ editor, view, status, close }: TabProps) {
  const t = useText()
  const { host, creator } = useApp()
  const path = useSyncExternalStore(host.onLists, () => host.currentWorkspace()?.path)
  const unsettled = useKept(creator.unsettled)
  const attempts = useKept(creator.attempts)
  const sending = Object.values(attempts).some((attempt) => attempt.sending)
  const shown = useRef(true)
  useEffect(() => () => void (shown.current = false), [])
  // A refusal is about the settings as they were, and the user may have corrected them on another tab.
  useEffect(() => () => creator.forgetRefusals(), [creator, view.revision])

  /** A reply that comes after the user has left does not pull them back. */
  async function open(creating: Promise<string | undefined>) {
    const sessionId = await creating
    if (sessionId === undefined || !shown.current) return
    // On DSH's Plugins page `close` goes back one view, which would undo the navigation.
    close?.()
    await host.openSession(sessionId)
  }

  function create() {
    const workspace = host.currentWorkspace()
    if (workspace) void open(creator.begin(workspace, view.revision))
  }

  const saved = view.policy.roles?.enabled === true && sameValue(view.policy.roles, editor.policy.roles)
  const usable = saved && path !== undefined && status.store.writable && !lacks(status, 'roles')
  return (
    <>
      <h3>{t.newDedicated}</h3>
      <Row title={t.currentWorkspace} hint={path ?? t.noWorkspace}>
        <Button look="primary" disabled={!usable || Object.keys(unsettled).length > 0} onClick={create}>
          {sending ? t.creating : t.createSession}
        </Button>
      </Row>
      {!saved && <Hint>{t.saveRolesFirst}</Hint>}
      {Object.entries(unsettled).map(([requestId, creation]) => {
        const { problem } = attempts[requestId] ?? {}
        const detail = problem && problem.code !== 'NO_REPLY' ? <ProblemDetail problem={problem} /> : t.safeToRetry
        return attempts[requestId]?.sending ? null : (
          <Notice key={requestId} kind="uncertain" title={t.uncertainCreation(creation.path)} detail={detail}>
            <Button onClick={() => creator.forget(creation)}>{t.discard}</Button>
            <Button onClick={() => void open(creator.send(creation))}>{t.retry}</Button>
          </Notice>
        )
      })}
      {Object.entries(attempts).map(
        ([requestId, { problem }]) =>
          problem && !unsettled[requestId] && <ProblemNotice key={requestId} problem={problem} />,
      )}
    </>
  )
}

export function RolesTab(props: TabProps) {
  const t = useText()
  const catalog = useCatalog()
  const { editor } = props
  const disabled = props.disabled || lacks(props.status, 'roles')
  const roles = editor.policy.roles ?? { enabled: false }
  const change = (part: Partial<Roles>) => editor.change({ roles: { ...roles, ...part } })
  const ready = [roles.planner, roles.executor].every((route) => route && !checkListed(catalog, route))
  return (
    <>
      <Row title={t.fields.roles} hint={ready || roles.enabled ? t.rolesHint : t.rolesNeedRoutes}>
        <Switch
          label={t.fields.roles}
          on={roles.enabled}
          disabled={disabled || (!ready && !roles.enabled)}
          onChange={(enabled) => change({ enabled })}
        />
      </Row>
      {(['planner', 'executor'] as const).map((role) => (
        <Row key={role} title={t.roles[role]} hint={t.roleHints[role]}>
          <RoutePicker
            label={t.roles[role]}
            value={roles[role]}
            placeholder={t.chooseModel}
            limits={limitsOf(draftLayers(props), role === 'executor')}
            disabled={disabled}
            onChange={(route) => change({ [role]: route })}
          />
        </Row>
      ))}
      <Creation {...props} />
    </>
  )
}
