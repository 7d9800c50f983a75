import { v4 as uuid } from 'uuid'
import * as z from 'zod/mini'
import { api } from '../../policy/api.ts'
import type { Workspace } from '../host/index.ts'
import type { Problem, Remote } from '../remote.ts'
import { Kept } from '../shared/kept.ts'

const Unsettled = z.nullable(z.strictObject({ request: api.create.request, path: z.string() }))

/** Creates dedicated sessions. A request is stored before it is sent, and kept until its outcome is known. */
export class Creator {
  readonly unsettled = new Kept<z.infer<typeof Unsettled>>(null, {
    storage: localStorage,
    key: 'creation',
    schema: Unsettled,
  })
  readonly attempt = new Kept<{ sending?: boolean; problem?: Problem }>({})
  private readonly remote: Remote

  constructor(remote: Remote) {
    this.remote = remote
  }

  begin({ workspaceId, path }: Workspace, expectedRevision: number): Promise<string | undefined> {
    if (!this.unsettled.get())
      this.unsettled.set({ request: { requestId: uuid(), workspaceId, expectedRevision }, path })
    return this.send()
  }

  /** Sends the stored request exactly as it was first made. Resolves to the session's ID, if that is now known. */
  async send(): Promise<string | undefined> {
    const unsettled = this.unsettled.get()
    if (!unsettled || this.attempt.get().sending) return undefined
    this.attempt.set({ sending: true })
    const reply = await this.remote.call('create', unsettled.request)
    if (reply.ok || reply.error.outcome === 'not-created') this.unsettled.set(null)
    this.attempt.set(reply.ok ? {} : { problem: reply.error })
    this.remote.invalidate()
    return reply.ok ? reply.value.sessionId : undefined
  }

  forget(): void {
    this.unsettled.set(null)
    this.attempt.set({})
  }
}
