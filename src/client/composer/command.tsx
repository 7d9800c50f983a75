import { useEffect } from 'react'
import type { Value } from '../../policy/api.ts'
import { COMMAND_FORMS, parseCommand, rootOnly } from '../../policy/command.ts'
import type { Decision } from '../../policy/decision.ts'
import { unlessFails } from '../../policy/errors.ts'
import type { Explanation } from '../../policy/explain.ts'
import { type App, useApp, useKept, useText } from '../shared/app.ts'
import { IconButton, Notice } from '../shared/controls.tsx'
import { fullLabel, reasonLabel, useCatalog } from '../shared/labels.tsx'
import { Details, ProblemDetail, ProblemNotice } from '../shared/problems.tsx'

type Outcome = Value<'lastCommand'>

/** Keeps the outcome of each session's latest `/policy`. In a subagent, where `typed` is given, it can only ask. */
export async function noteCommand({ remote, commands }: App, sessionId: string, typed?: string): Promise<void> {
  const asked = typed === undefined ? undefined : unlessFails(['INVALID_REQUEST'], () => parseCommand(typed, []))
  const inSubagent: Outcome = typeof asked === 'string' ? { did: asked } : { did: 'nothing', error: rootOnly().failure }
  const [reply] = await Promise.all([
    typed === undefined ? remote.call('lastCommand', { sessionId }) : undefined,
    remote.invalidate(),
  ])
  commands.put(sessionId, reply ? (reply.ok ? reply.value : { did: 'show' }) : inSubagent)
}

function DecisionLine({ title, decision }: { title: string; decision: Decision | undefined }) {
  const [t, catalog] = [useText(), useCatalog()]
  if (!decision) return null
  const route = decision.route ? fullLabel(t, catalog, decision.route) : '—'
  return <div>{`${title}${t.colon}${route}${t.fullStop}${reasonLabel(t, catalog, decision)}`}</div>
}

/** The answer to `/policy`. DSH shows a command's own answer only once the session has a conversation, and in English. */
export function CommandReply({ sessionId, explanation }: { sessionId: string; explanation: Explanation | undefined }) {
  const t = useText()
  const { commands } = useApp()
  const outcome = useKept(commands)[sessionId]
  const running = explanation?.running
  // The answer has been read by the time the next turn starts.
  useEffect(() => (running ? commands.put(sessionId, undefined) : undefined), [commands, sessionId, running])
  if (!outcome) return null
  const close = <IconButton icon="close" label={t.dismiss} onClick={() => commands.put(sessionId, undefined)} />
  if (outcome.error) return <ProblemNotice problem={outcome.error}>{close}</ProblemNotice>
  if (outcome.did === 'help') {
    return (
      <Notice kind="info" title={t.commandHelp} detail={<pre className="mp-code">{COMMAND_FORMS.join('\n')}</pre>}>
        {close}
      </Notice>
    )
  }
  const detail = explanation && (
    <>
      <DecisionLine title={t.nextTurn} decision={explanation.next ?? explanation} />
      <DecisionLine title={t.newSubagents} decision={explanation.subagents} />
      {explanation.subagents?.error && <ProblemDetail problem={explanation.subagents.error} />}
    </>
  )
  return (
    <Notice kind="info" title={outcome.did === 'save' ? t.saved : t.title} detail={detail}>
      {close}
    </Notice>
  )
}

interface CommandNode {
  args: string | null
  outcome: { kind: string; text?: string } | null
}

/** `/policy` in the conversation. DSH's own row would cut the answer to one line. */
export function CommandRecord({ node: { args, outcome } }: { node: CommandNode }) {
  const t = useText()
  const result = outcome && (outcome.kind === 'error' ? t.commandFailed : t.commandDone)
  return (
    <div className="mp-surface mp-notice mp-record">
      <div className="mp-notice-text">
        <div className="mp-notice-title">
          {[`/policy ${args?.trim() ?? ''}`.trim(), result].filter(Boolean).join(' · ')}
        </div>
        {outcome?.text && (t.locale === 'en' ? outcome.text : <Details>{outcome.text}</Details>)}
      </div>
    </div>
  )
}
