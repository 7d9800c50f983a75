import type { Load, Switching } from '../../policy/checks.ts'
import type { Decision } from '../../policy/decision.ts'
import { failureOf } from '../../policy/errors.ts'
import { isRoute, type Route, routeOf } from '../../policy/route.ts'
import type { TurnMessage } from '../../policy/turn.ts'
import type { CatalogCache } from './catalog.ts'
import type { AgentRouter, CallEnding, Hooks, HostAgent, HostRoute } from './contract.ts'
import type { Agent, Message, Services, SessionEvent } from './dsh.ts'
import { FoldedHistory, hasImages } from './history.ts'
import type { Link } from './link.ts'
import { taskIn } from './messages.ts'
import { readLog, StoredSession, unreadableHistory } from './stored-session.ts'
import { switchingOf } from './switching.ts'
import { providerBehind } from './web.ts'

/** The step that was assembled last. */
interface Step {
  decision: Decision
  /** Its route is one that DSH could not be made to select. */
  unselected?: boolean
  /** Its request has begun to be built. */
  requested?: true
  /** Where each failure has sent it. */
  moves?: (Route | undefined)[]
  /** We refused one of its calls. */
  refused?: true
}

/** From this format of the log, a plugin's name is part of a message's kind. */
const SOURCE_NAMES_PLUGIN = 4

export class LiveAgent extends StoredSession implements HostAgent {
  readonly raw: Agent
  readonly router: AgentRouter
  /** The selection that the host holds for it, once we or the user have made one. */
  pinned?: Route
  /** Our selections, one after another. */
  selecting: Promise<unknown> = Promise.resolve()
  step?: Step
  /** Messages that the turn has taken from the inbox, and that are not in the log yet. */
  readonly unlogged = new Map<string | undefined, Message>()
  /** The turn's latest request, which is how the turn's calls are told from any other. */
  request?: { signal?: AbortSignal; first?: { system?: string; last?: string }; end?: (ending: CallEnding) => void }
  /** The IDs of its specialists and executors, each noted whenever it is held to its role. */
  readonly awaited = new Set<string>()
  /** The routes that DSH or we have put on this turn's requests. Any other is another plugin's. */
  usualRoutes: Route[] = []
  /** The output cap that it asked for, while a stand-in has a lower one. */
  fullCap?: number
  /** What DSH selected as it resumed the session, and where the log stood then. */
  resumedWith?: { route: Route; seq: number }
  /** What DSH puts on every request, since ACP resumed it on that. Nothing but a pick in the ACP client ends it. */
  stuckOn?: Route
  /** The task of the running turn, and that of the last one which Auto rated and sent. */
  private tasks: { running?: string; rated?: string } = {}
  /** Events that came while the log was being read from storage. */
  private missed?: SessionEvent[]
  private readonly catalog: CatalogCache

  constructor(link: Link, raw: Agent, hooks: Hooks, catalog: CatalogCache) {
    const { session } = raw
    const events = session.snapshotEvents?.() ?? session.events
    super(link, session.header, events ?? [], session.inheritedEventCount)
    if (!events) this.history.error = unreadableHistory(raw.id, 'this DSH does not hand it over.').failure
    this.raw = raw
    this.catalog = catalog
    this.router = hooks.routerFor(this)
  }

  /** A release that keeps no whole log in memory can still read it from storage. Until it has, turns are refused. */
  async loadHistory(): Promise<void> {
    if (!this.history.error) return
    const missed = (this.missed = [])
    try {
      const { session } = this.raw
      const log = session.seq === 0 ? { events: [] } : await readLog(this.link, this.key.id)
      if (log) this.history = new FoldedHistory(session.header, [...log.events, ...missed], session.inheritedEventCount)
    } catch (error) {
      this.history.error = failureOf(error)
    }
    this.missed = undefined
  }

  logged(event: SessionEvent): void {
    this.missed?.push(event)
    this.history.add(event)
    if (event.type === 'user/message') this.unlogged.delete(event.data.id)
  }

  /** Where DSH keeps a selection of its own making, that is its route: a fork's copy, a resume's, or what it falls back to. */
  override routeIfLeftAlone(): HostRoute {
    const { lastSelection, lastRequest, hasSent, planningSince } = this.history
    const isNewest = ({ seq }: { seq: number }) => seq >= Math.max(lastSelection?.seq ?? -1, lastRequest?.seq ?? -1)
    if (this.resumedWith && isNewest(this.resumedWith)) return { hostRoute: this.resumedWith.route }
    const unused = lastSelection && isNewest(lastSelection) ? lastSelection : undefined
    if (unused && !unused.own && planningSince === undefined)
      return { hostRoute: unused.route, leftOverSince: unused.at }
    const { model, options } = this.raw
    const route = model && (hasSent ? !unused && model.current() : options)
    if (!isRoute(route)) return super.routeIfLeftAlone()
    return { hostRoute: routeOf(route), leftOverSince: lastRequest?.own === false ? lastRequest.at : Infinity }
  }

  /** Forgets what it has held for the turn. */
  endTurn(): void {
    const { sent, working } = this.router.turn ?? {}
    this.tasks = { rated: sent && working?.auto && (this.tasks.running ?? this.tasks.rated) }
    this.step = this.request = undefined
    this.unlogged.clear()
    this.usualRoutes = []
  }

  override switching(): Switching {
    return switchingOf(this, () => this.catalog.current)
  }

  providerBehind(tool: string): string | undefined {
    return providerBehind(this, tool, this.catalog.current)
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

  override measure(): Load {
    const { history, raw } = this
    history.hasImages ??= raw.session.deriveMessages().some(({ content }) => hasImages(content))
    const meter = () => this.service('tokenMeter')?.measure(raw.session).totalTokens
    return {
      get tokens() {
        return history.tokens ?? meter() ?? 0
      },
      hasImages: history.hasImages,
    }
  }

  read(message: Message): TurnMessage {
    const text = taskIn(message, this.parentId)
    // Each round of a goal repeats its objective, and is no new task.
    const repeated = message.source.kind === 'goal' && text === this.tasks.rated
    if (text) this.tasks.running = text
    return {
      text: repeated ? '' : text,
      tokens: this.estimate([message]),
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
    if (!createUserMessage) return
    const namesPlugin = (this.raw.session.header.version ?? 0) >= SOURCE_NAMES_PLUGIN
    const sender = namesPlugin ? { kind: 'plugin:model-policy' } : { kind: 'plugin', plugin: 'model-policy' }
    const source = { ...sender, form: 'notice', summary: text.slice(0, 120) }
    this.raw.inject(createUserMessage({ content: [{ type: 'text', text }], source }))
  }
}
