import { sameValue } from '../../policy/input.ts'
import { applyChanges, type Changes, changesFrom, holds, type Policy } from '../../policy/policy.ts'
import type { Scope } from '../../policy/scope.ts'
import type { Problem } from '../remote.ts'
import { useApp, useKept } from '../shared/app.ts'
import { type Attempt, type Draft, draftKey, merged, type Surface, type View } from './edits.ts'
import type { Clash, Side } from './merge.ts'

export interface Editor {
  scope: Scope
  /** The scope's own fields, with the draft applied. */
  policy: Policy
  /** What a save would change. */
  changes: Changes
  /** `replaced` was saved, and changed again by someone else. `landed` was discarded, but turned out to be saved. */
  state: 'clean' | 'saved' | 'replaced' | 'landed' | 'dirty' | 'saving' | 'conflict' | 'uncertain' | 'refused'
  clashes: Clash[]
  problem?: Problem
  /** Nothing may be changed until the last save is settled. */
  locked: boolean
  change(changes: Changes): void
  save(): void
  /** Settles every clash in favour of one side. The edits that did not clash stay. */
  resolve(winner: Side): void
  discard(): void
  /** Takes back the save that was just made. */
  undo(): void
}

function stateOf(
  draft: Draft | undefined,
  { saving, saved, problem }: Attempt,
  view: View,
  clashes: Clash[],
): Editor['state'] {
  if (saving) return 'saving'
  if (draft?.sent) return 'uncertain'
  if (clashes.length > 0) return 'conflict'
  if (problem ?? draft?.problem) return 'refused'
  if (draft) return sameValue(merged(draft, view).policy, view.policy) ? 'clean' : 'dirty'
  if (!saved) return 'clean'
  return holds(view.policy, saved.set) ? (saved.unasked ? 'landed' : 'saved') : 'replaced'
}

/** Edits one scope. Each surface has drafts of its own, and the composer saves each change at once. */
export function useEditor(surface: Surface, loaded: View): Editor {
  const { edits } = useApp()
  const key = draftKey(surface, loaded.scope)
  const draft = useKept(edits.drafts)[key]
  const attempt = useKept(edits.attempts)[key] ?? {}
  const { saved } = attempt
  // If the load after a save failed, what was saved is newer than what was loaded.
  const view =
    saved && saved.revision > loaded.revision
      ? { ...loaded, revision: saved.revision, policy: applyChanges(loaded.policy, saved.set) }
      : loaded
  const { policy, clashes } = draft ? merged(draft, view) : { policy: view.policy, clashes: [] }
  const state = stateOf(draft, attempt, view, clashes)
  const save = () => void edits.save(surface, view)

  return {
    scope: view.scope,
    policy: surface === 'composer' && state !== 'saving' ? view.policy : policy,
    changes: changesFrom(view.policy, policy),
    state,
    clashes,
    problem: attempt.problem ?? draft?.problem,
    locked: state === 'saving' || state === 'uncertain' || state === 'conflict',
    change(changes) {
      if (surface === 'settings') return edits.change(surface, view, changes)
      edits.edit(surface, view, applyChanges(view.policy, changes))
      save()
    },
    save,
    resolve(winner) {
      if (draft) edits.edit(surface, view, merged(draft, view, winner).policy)
      if (winner === 'mine' || surface === 'composer') save()
    },
    discard: () => edits.discard(surface, view),
    undo() {
      edits.edit(surface, view, applyChanges(view.policy, saved?.undo ?? {}))
      save()
    },
  }
}
