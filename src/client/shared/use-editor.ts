import { codeOf } from '../../policy/errors.ts'
import { sameValue } from '../../policy/input.ts'
import type { Layer } from '../../policy/layers.ts'
import { applyChanges, changedFields, type Changes, type Policy } from '../../policy/policy.ts'
import type { Scope } from '../../policy/scope.ts'
import type { Problem } from '../remote.ts'
import { useApp, useKept } from './app.ts'

export interface Editor {
  scope: Scope
  /** The scope's own fields, with the draft applied. */
  policy: Policy
  state: 'clean' | 'saved' | 'dirty' | 'saving' | 'conflict' | 'uncertain' | 'refused'
  problem?: Problem
  /** Nothing may be changed until the last save is settled. */
  locked: boolean
  change(changes: Changes): void
  save(options?: { overwrite: boolean }): void
  discard(): void
}

/** Edits one scope. Each `surface` has drafts of its own. */
export function useEditor(surface: string, { scope, revision, policy }: Layer): Editor {
  const { edits } = useApp()
  const key = JSON.stringify([surface, scope])
  const draft = useKept(edits.drafts)[key]
  const { saving, problem, saved } = useKept(edits.attempts)[key] ?? {}
  // Until the next load arrives, what was just saved is newer than `policy`.
  const base =
    saved && saved.revision > revision
      ? { revision: saved.revision, policy: applyChanges(policy, saved.set) }
      : { revision, policy }

  function stateOf(): Editor['state'] {
    if (saving) return 'saving'
    if (!draft) return saved ? 'saved' : 'clean'
    if (draft.requestId) return 'uncertain'
    return problem ? (problem.code === codeOf('REVISION_CONFLICT') ? 'conflict' : 'refused') : 'dirty'
  }
  const state = stateOf()

  return {
    scope,
    policy: applyChanges(base.policy, draft?.set ?? {}),
    state,
    problem,
    locked: state === 'saving' || state === 'uncertain' || state === 'conflict',
    change(changes) {
      const set = { ...draft?.set, ...changes }
      const differing = changedFields(set).filter((field) => !sameValue(set[field], base.policy[field] ?? null))
      edits.draft(key, base.revision, Object.fromEntries(differing.map((field) => [field, set[field]])))
    },
    save: (options) => void edits.save(key, scope, options),
    discard: () => edits.discard(key),
  }
}

/** The same editor, saving each change at once. */
export const savingAtOnce = (editor: Editor): Editor => ({
  ...editor,
  locked: editor.locked || editor.state === 'refused',
  change(changes) {
    editor.change(changes)
    editor.save()
  },
})
