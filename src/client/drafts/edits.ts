import { v4 as uuid } from 'uuid'
import * as z from 'zod/mini'
import type { Value } from '../../policy/api.ts'
import { codeOf } from '../../policy/errors.ts'
import { Failure } from '../../policy/failure.ts'
import { canonicalJson, sameValue } from '../../policy/input.ts'
import { applyChanges, changedFields, Changes, changesFrom, holds, Policy } from '../../policy/policy.ts'
import { Scope } from '../../policy/scope.ts'
import type { Problem, Remote } from '../remote.ts'
import { Kept } from '../shared/kept.ts'
import { merge, type Side } from './merge.ts'

/** A save, with the changes that would undo it. */
const Sent = z.strictObject({ requestId: z.string(), expectedRevision: z.int(), set: Changes, undo: Changes })
type Sent = z.infer<typeof Sent>

/** Unsaved edits to one scope. With `sent` they are on their way, or no answer has come. With `problem` they were refused. */
const Draft = z.strictObject({
  scope: Scope,
  base: Policy,
  mine: Policy,
  sent: z.optional(Sent),
  problem: z.optional(Failure),
})
export type Draft = z.infer<typeof Draft>

export interface Attempt {
  saving?: true
  /** A refusal of edits that were dropped with it. */
  problem?: Problem
  saved?: Pick<Sent, 'set' | 'undo'> & { revision: number; unasked?: true }
}

/** The settings page keeps a refused draft, to be corrected. The composer saves at once, and keeps only what was saved. */
export type Surface = 'settings' | 'composer'

export const draftKey = (surface: Surface, scope: Scope): string => canonicalJson([surface, scope])

/** Someone who saves again and again between our read and our save is not waited for. */
const TRIES = 4

export type View = Value<'view'>

export const merged = ({ base, mine }: Draft, view: View, winner: Side = 'mine'): ReturnType<typeof merge> =>
  merge({ base, mine, theirs: view.policy }, winner, view.above)

/** Drafts and their saves, each under its own key, so that a late reply can land only where it belongs. */
export function createEdits(remote: Remote) {
  const drafts = new Kept<Draft>({ storage: sessionStorage, name: 'draft', schema: Draft })
  const attempts = new Kept<Attempt>()

  /** The user has seen `view`, and wants `mine` in its place. */
  function edit(surface: Surface, { scope, policy }: View, mine: Policy): void {
    const key = draftKey(surface, scope)
    drafts.put(key, sameValue(mine, policy) ? undefined : { scope, base: policy, mine })
    attempts.put(key, undefined)
  }

  function change(surface: Surface, view: View, changes: Changes): void {
    const draft = drafts.get()[draftKey(surface, view.scope)]
    edit(surface, view, applyChanges(draft ? merged(draft, view).policy : view.policy, changes))
  }

  /** Sends a draft, merged with whatever has been saved since, unless that clashes. Gives what is left of it. */
  async function send(
    key: string,
    draft: Draft,
    view: View,
    tries: number,
  ): Promise<{ draft?: Draft; attempt?: Attempt }> {
    const { scope, base, mine } = draft
    const { policy, clashes } = merged(draft, view)
    if (!draft.sent && clashes.length > 0) return { draft }
    const fresh = {
      requestId: uuid(),
      expectedRevision: view.revision,
      set: changesFrom(view.policy, policy),
      undo: changesFrom(policy, view.policy),
    }
    // An unanswered save goes again under the same request ID, so it cannot act twice.
    const sent = draft.sent ?? fresh
    const { set, undo, ...once } = sent
    if (changedFields(set).length === 0) return { attempt: { saved: { set, undo, revision: view.revision } } }

    drafts.put(key, { scope, base, mine, sent })
    const reply = await remote.call('save', { ...once, scope, set })
    if (reply.ok) return { attempt: { saved: { set, undo, revision: reply.value.revision } } }
    const problem = reply.error
    if (problem.code === 'NO_REPLY') return { draft: { scope, base, mine, sent } }
    const latest =
      problem.code === codeOf('REVISION_CONFLICT') && tries > 1 ? await remote.call('view', { scope }) : undefined
    return latest?.ok
      ? send(key, { scope, base, mine }, latest.value, tries - 1)
      : { draft: { scope, base, mine, problem } }
  }

  async function settle(surface: Surface, scope: Scope, work: (key: string, draft: Draft) => ReturnType<typeof send>) {
    const key = draftKey(surface, scope)
    const begun = drafts.get()[key]
    if (!begun || attempts.get()[key]?.saving) return
    attempts.put(key, { saving: true })
    const { draft, attempt } = await work(key, begun)
    await remote.invalidate()
    const dropped = surface === 'composer' ? draft?.problem : undefined
    drafts.put(key, dropped ? undefined : draft)
    attempts.put(key, dropped ? { problem: dropped } : attempt)
  }

  const save = (surface: Surface, view: View) =>
    settle(surface, view.scope, (key, draft) => send(key, draft, view, TRIES))

  /** An unanswered save may have been made all the same. If it was, the user is told, and can undo it. */
  async function giveUp(_key: string, draft: Draft): ReturnType<typeof send> {
    const { scope, sent } = draft
    const now = await remote.call('view', { scope })
    if (!now.ok || !sent) return { draft }
    const { revision, policy } = now.value
    return holds(policy, sent.set)
      ? { attempt: { saved: { set: sent.set, undo: sent.undo, revision, unasked: true } } }
      : {}
  }

  function discard(surface: Surface, view: View): void {
    if (drafts.get()[draftKey(surface, view.scope)]?.sent) void settle(surface, view.scope, giveUp)
    else edit(surface, view, view.policy)
  }

  return { drafts, attempts, edit, change, save, discard }
}

export type Edits = ReturnType<typeof createEdits>
