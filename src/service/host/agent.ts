import type { SessionKey } from '../../policy/binding.ts'
import type { SpawnRequest } from '../../policy/capture.ts'
import type { Load } from '../../policy/checks.ts'
import type { Decision } from '../../policy/decision.ts'
import type { Route } from '../../policy/route.ts'
import type { TurnMessage } from '../../policy/turn.ts'
import type { AgentRouter, CallEnding, Hooks, HostAgent, HostSession } from './contract.ts'
import type { Agent, Header, Message, Services, SessionEvent } from './dsh.ts'
import { FoldedHistory, hasImages } from './history.ts'
import { defaultRoute, type Link } from './link.ts'

export class StoredSession implements HostSession {
  readonly key: SessionKey
  readonly parentId: string | undefined
  readonly history: FoldedHistory
  requested?: SpawnRequest
  protected readonly link: Link

  constructor(link: Link, header: Header, events: readonly SessionEvent[], inherited?: number) {
    this.link = link
    this.key = { id: header.id, createdAt: header.createdAt, workspace: header.cwd ?? '' }
    this.parentId = header.origin === 'subagent' ? header.parentSession : undefined
    this.history = new FoldedHistory(header, events, inherited)
  }

  hostRoute(): Route | undefined {
    return this.history.lastRequest?.route ?? this.requested?.route ?? defaultRoute(this.link)
  }

  beforePlan(): Route | undefined {
    const { lastRequest, lastWorkingRequest } = this.history
    return lastRequest === lastWorkingRequest ? undefined : (lastWorkingRequest?.route ?? defaultRoute(this.link))
  }

  planningSince(): number | undefined {
    return this.history.planningSince
  }

  service<Name extends keyof Services>(name: Name): Services[Name] | undefined {
    return this.link.ctx.get(name)
  }

  /** DSH's own estimate of a message's tokens. */
  estimate(message: Message): number {
    return this.service('tokenMeter')?.estimateMessage(message) ?? 0
  }
}

export class LiveAgent extends StoredSession implements HostAgent {
  readonly raw: Agent
  readonly router: AgentRouter
  /** The selection that the host holds for it, once we or the user have made one. */
  pinned?: Route
  /** Our selections, one after another. */
  selecting: Promise<unknown> = Promise.resolve()
  /** The decision of the step that was assembled last. */
  step?: Decision
  /** The turn's latest `agent/request`, which is how the turn's calls are told from any other. */
  request?: { signal: AbortSignal; first?: { system?: string; last?: string }; end?: (ending: CallEnding) => void }

  constructor(link: Link, raw: Agent, hooks: Hooks) {
    const { session } = raw
    super(link, session.header, session.snapshotEvents?.() ?? session.events ?? [], session.inheritedEventCount)
    this.raw = raw
    this.router = hooks.routerFor(this)
  }

  /** A preset's own instance of a service, or else the host's. */
  override service<Name extends keyof Services>(name: Name): Services[Name] | undefined {
    return this.link.ctx.get('agentPresets')?.serviceFor(this.raw, name) ?? super.service(name)
  }

  /**
   * The log learns of a change only after the step is assembled, so the service is asked for a pending one.
   * It answers by reading the whole log, so it is asked only when there can be one.
   */
  override planningSince(): number | undefined {
    const { history } = this
    const state =
      history.commanded || history.planningSince !== undefined ? this.service('planMode')?.get?.(this.raw) : undefined
    history.commanded = state?.pending !== undefined
    if (!state) return history.planningSince
    return (state.pending ?? state.active) ? (history.planningSince ?? Infinity) : undefined
  }

  measure(): Load {
    const { history, raw } = this
    history.hasImages ??= raw.session.deriveMessages().some(({ content }) => hasImages(content))
    const tokens = history.tokens ?? this.service('tokenMeter')?.measure(raw.session).totalTokens ?? 0
    return { tokens, hasImages: history.hasImages }
  }

  read(message: Message): TurnMessage {
    const { kind, senderSessionId } = message.source
    const asks = kind === 'user' || (senderSessionId !== undefined && senderSessionId === this.parentId)
    return {
      text: asks ? message.content.map((block) => block.text ?? '').join('\n') : '',
      tokens: this.estimate(message),
      hasImages: hasImages(message.content),
    }
  }

  holdPrompts(work: () => Promise<void>): Promise<void> {
    try {
      return this.raw.runMaintenance(work)
    } catch {
      // DSH throws, with no code, when the agent is busy or closing.
      return Promise.resolve()
    }
  }

  notify(text: string): void {
    const { createUserMessage } = this.link.exports
    // Later releases pass a child's error on themselves, and spell this message's source differently.
    if (!createUserMessage || this.raw.session.snapshotEvents) return
    const source = { kind: 'plugin', plugin: 'model-policy', form: 'notice', summary: text.slice(0, 120) }
    this.raw.inject(createUserMessage({ content: [{ type: 'text', text }], source }))
  }
}
