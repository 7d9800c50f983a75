import { applyChanges, changedFields, changesFrom, type Policy } from '../../policy/policy.ts'
import { draftKey, type View } from '../drafts/edits.ts'
import type { App } from '../shared/app.ts'
import { choicesIn } from './session.ts'

/**
 * Changing a blank session's workspace opens another blank session, and DSH carries the typed prompt over to it.
 * This moves what was chosen in our panel along with it. Returns how to stop.
 */
export function carryChoices({ host, remote, edits }: Pick<App, 'host' | 'remote' | 'edits'>): () => void {
  let previous: string | undefined
  let carrying = Promise.resolve()

  const viewSession = (sessionId: string) => remote.call('view', { scope: { kind: 'session', sessionId } })

  function replaceChoices(view: View, choices: Policy): Promise<void> {
    edits.edit('composer', view, applyChanges(view.policy, changesFrom(choicesIn(view.policy), choices)))
    return edits.save('composer', view)
  }

  async function carry(from: string, to: string): Promise<void> {
    const source = await viewSession(from)
    const choices = source.ok ? choicesIn(source.value.policy) : {}
    if (!source.ok || changedFields(choices).length === 0) return
    const [target, ...sessions] = await Promise.all([
      viewSession(to),
      remote.call('explain', { sessionId: from }),
      remote.call('explain', { sessionId: to }),
    ])
    if (!target.ok || sessions.some((session) => !session.ok || session.value.role)) return
    await replaceChoices(target.value, choices)
    if (edits.attempts.get()[draftKey('composer', target.value.scope)]?.saved) await replaceChoices(source.value, {})
  }

  return host.onLists(() => {
    const [from, to] = [previous, host.currentSession()]
    if (to === undefined || to === from) return
    previous = to
    if (from !== undefined && host.isBlank(from) && host.isBlank(to)) carrying = carrying.then(() => carry(from, to))
  })
}
