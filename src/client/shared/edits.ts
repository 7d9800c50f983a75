import { v4 as uuid } from 'uuid'
import * as z from 'zod/mini'
import { Changes } from '../../policy/policy.ts'
import type { Scope } from '../../policy/scope.ts'
import type { Problem, Remote } from '../remote.ts'
import { Kept } from './kept.ts'

/** Unsaved changes to one scope. A `requestId` means that they were sent, and no answer has come. */
const Draft = z.strictObject({ revision: z.int(), set: Changes, requestId: z.optional(z.string()) })
type Draft = z.infer<typeof Draft>

interface Attempt {
  saving?: boolean
  problem?: Problem
  saved?: { revision: number; set: Changes }
}

const put = <T>(kept: Kept<Record<string, T>>, key: string, value: T | undefined) => {
  const { [key]: _old, ...others } = kept.get()
  kept.set(value === undefined ? others : { ...others, [key]: value })
}

/** Drafts and their saves, each under its own key, so that a late reply can land only where it belongs. */
export class Edits {
  readonly drafts = new Kept<Record<string, Draft>>(
    {},
    { storage: sessionStorage, key: 'drafts', schema: z.record(z.string(), Draft) },
  )
  readonly attempts = new Kept<Record<string, Attempt>>({})
  private readonly remote: Remote

  constructor(remote: Remote) {
    this.remote = remote
  }

  /** Replaces the draft's changes. It keeps the revision that the user first saw. */
  draft(key: string, revision: number, set: Changes): void {
    const begun = this.drafts.get()[key]
    put(this.drafts, key, Object.keys(set).length > 0 ? { revision: begun?.revision ?? revision, set } : undefined)
    put(this.attempts, key, undefined)
  }

  discard(key: string): void {
    this.draft(key, 0, {})
    this.remote.invalidate()
  }

  /** Sends the draft. An unanswered one goes again under the same request ID, so it cannot act twice. */
  async save(key: string, scope: Scope, { overwrite = false } = {}): Promise<void> {
    const draft = this.drafts.get()[key]
    if (!draft || this.attempts.get()[key]?.saving) return
    put(this.attempts, key, { saving: true })
    const latest = overwrite ? await this.remote.call('view', { scope }) : undefined
    const { set, requestId = uuid() } = draft
    const revision = latest?.ok ? latest.value.revision : draft.revision
    put(this.drafts, key, { revision, set, requestId })
    const reply = await this.remote.call('save', { requestId, scope, expectedRevision: revision, set })
    if (reply.ok) put(this.drafts, key, undefined)
    else if (reply.error.code !== 'NO_REPLY') put(this.drafts, key, { revision, set })
    put(this.attempts, key, reply.ok ? { saved: { ...reply.value, set } } : { problem: reply.error })
    this.remote.invalidate()
  }
}
