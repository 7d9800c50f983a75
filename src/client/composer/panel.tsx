import { useState } from 'react'
import { formatAllowed } from '../../policy/allow-list.ts'
import type { Explanation } from '../../policy/explain.ts'
import { inherited } from '../../policy/layers.ts'
import { limitsOf } from '../../policy/limits.ts'
import type { Auto } from '../../policy/route.ts'
import { useText } from '../shared/app.ts'
import { Button, Hint, ProblemNotice, Row } from '../shared/controls.tsx'
import { type FieldProps, FollowField, SubagentsField } from '../shared/fields.tsx'
import { reasonLabel, RouteName, scopeLabel } from '../shared/labels.tsx'
import { ReadOnlyNotice, SaveNotice } from '../shared/notices.tsx'
import { autoOptions, RoutePicker } from '../shared/route-picker.tsx'
import { savingAtOnce, useEditor } from '../shared/use-editor.ts'
import { useQuery } from '../shared/use-query.ts'
import { MakeDefault } from './make-default.tsx'
import { RoleSections } from './role-sections.tsx'

interface SectionProps extends FieldProps {
  explanation: Explanation
}

/** The session's own `model`: a route, Auto, or whatever would apply without one. */
function OwnModel({ explanation, editor, disabled }: SectionProps) {
  const t = useText()
  const { layers, parentId, next } = explanation
  const { route } = next ?? explanation
  const unset = { value: null, label: parentId === undefined ? t.usePicker : t.useBinding }
  return (
    <RoutePicker<Auto | null>
      label={t.thisSession}
      value={editor.policy.model}
      placeholder={route ? <RouteName route={route} /> : '—'}
      others={[unset, ...autoOptions(t, inherited(layers, 'tiers') !== undefined)]}
      limits={limitsOf(layers, parentId !== undefined)}
      disabled={disabled}
      onChange={(model) => editor.change({ model })}
    />
  )
}

function RootSections(props: SectionProps) {
  const t = useText()
  const { explanation, editor, disabled } = props
  const { subagents, next } = explanation
  const upcoming = next ?? explanation
  const selection = upcoming.auto ? { auto: upcoming.auto.preference } : upcoming.route
  return (
    <>
      <SubagentsField {...props} />
      {subagents?.error && <ProblemNotice problem={subagents.error} />}
      <FollowField {...props} />
      <Row title={t.thisSession} hint={reasonLabel(t, upcoming)}>
        <OwnModel {...props} />
      </Row>
      {next?.error && <ProblemNotice problem={next.error} />}
      {upcoming.auto && <Hint>{t.imageCaveat}</Hint>}
      {selection && upcoming.source !== 'plan' && (
        <MakeDefault workspace={explanation.workspace} selection={selection} disabled={disabled || editor.locked} />
      )}
    </>
  )
}

function SubagentSections(props: SectionProps) {
  const t = useText()
  const [changing, setChanging] = useState(false)
  const { explanation } = props
  const { route, next } = explanation
  return (
    <>
      <Row title={t.thisSubagent} hint={reasonLabel(t, explanation)}>
        {route && <RouteName route={route} />}
      </Row>
      {next?.route && !next.error && (
        <Row title={t.nextTurn} hint={reasonLabel(t, next)}>
          <RouteName route={next.route} />
        </Row>
      )}
      <Row title={t.ownModel} hint={t.ownModelHint}>
        {changing ? (
          <OwnModel {...props} />
        ) : (
          <Button disabled={props.disabled} onClick={() => setChanging(true)}>
            {t.change}
          </Button>
        )}
      </Row>
      {changing && <FollowField {...props} />}
    </>
  )
}

export function Panel({ explanation }: { explanation: Explanation }) {
  const t = useText()
  const { sessionId, layers, role, parentId, next } = explanation
  const [own = { scope: { kind: 'session', sessionId } as const, revision: 0, policy: {} }, ...above] = layers
  const editor = savingAtOnce(useEditor('composer', own))
  const status = useQuery('status', {}).value
  const Sections = role ? RoleSections : parentId === undefined ? RootSections : SubagentSections
  return (
    <>
      <ReadOnlyNotice status={status} />
      <SaveNotice editor={editor} />
      {next?.error && Sections !== RootSections && <ProblemNotice problem={next.error} />}
      <Sections
        explanation={explanation}
        editor={editor}
        above={above}
        disabled={editor.locked || status?.store.writable === false}
      />
      {limitsOf(layers, true).map(({ field, origin, allowed }, index) => (
        <Hint key={index}>{t.limitLine(t.fields[field], scopeLabel(t, origin), allowed.map(formatAllowed))}</Hint>
      ))}
    </>
  )
}
