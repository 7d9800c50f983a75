import type { Source } from '../policy/binding.ts'
import { complete } from '../policy/catalog.ts'
import { describeFailure, type Failure, failure, failureOf } from '../policy/errors.ts'
import { inherited } from '../policy/layers.ts'
import { checkProvider, checkRoute, checkUsable, type Limit, limitsOf } from '../policy/limits.ts'
import { formatRoute } from '../policy/notation.ts'
import { type Route, sameModel, sameRoute } from '../policy/route.ts'
import type { Audit } from './audit.ts'
import type { Settings } from './config.ts'
import type { CallPermit, Host, HostAgent, ModelCall } from './host/contract.ts'
import type { Decided, Router } from './router.ts'
import type { Sessions } from './sessions.ts'

interface Ruling {
  route: Route
  source?: Source
  refusal?: Failure
}

/** The last check before anything of a session reaches a provider. */
export class Gate {
  private readonly host: Host
  private readonly sessions: Sessions
  private readonly router: Router
  private readonly audit: Audit
  private readonly settings: Settings

  constructor(host: Host, sessions: Sessions, router: Router, audit: Audit, settings: Settings) {
    this.host = host
    this.sessions = sessions
    this.router = router
    this.audit = audit
    this.settings = settings
  }

  call(call: ModelCall): CallPermit {
    const { session, purpose } = call
    const refuse = (refusal: Failure, { route, source }: Ruling) => {
      this.audit.refused(session, { purpose, route, source }, refusal)
      return { refusal }
    }
    let state
    try {
      state = this.sessions.read(session, ({ layers, lineage }) => ({ layers, lineage }))
    } catch (error) {
      return refuse(failureOf(error), call)
    }
    const limits = limitsOf(state.layers, state.lineage !== undefined)
    const asked = { ...call, route: complete(this.host.catalog.current, call.route) }
    const ruling = purpose === 'turn' ? this.ruleOnTurn(asked) : this.ruleOnSideCall(asked, limits)
    const { route, source } = ruling
    const refusal = ruling.refusal ?? checkRoute(limits, route)
    if (refusal) return refuse(refusal, ruling)

    const root = state.lineage?.root ?? session.key
    const sent = { ...route, reasoningEffort: call.forcedEffort ?? route.reasoningEffort }
    const prices = inherited(state.layers, 'prices')?.value
    const end = this.audit.started(session, { purpose, route: sent, source, root }, prices)
    return { redirect: sameRoute(route, asked.route) ? undefined : route, end }
  }

  /** A turn was refused before it came to a call. */
  refused(agent: HostAgent, refusal: Failure): void {
    const decided = this.router.running(agent)
    const route = decided?.route ?? { provider: '', model: '' }
    this.audit.refused(agent, { purpose: 'turn', route, source: decided?.binding?.source }, refusal)
    const parent = agent.parentId === undefined ? undefined : this.host.sessions.live(agent.parentId)
    parent?.notify(`Subagent ${agent.key.id} could not run, and a retry will fail alike. ${describeFailure(refusal)}`)
  }

  searched(agent: HostAgent, model: string): void {
    const provider = this.settings.toolProviders.get('web_search') ?? ''
    this.audit.sent(agent, { purpose: 'web-search', route: { provider, model }, source: 'host' })
  }

  checkTool(agent: HostAgent, tool: string): Failure | undefined {
    const external = this.settings.subagentProviders.get(tool)
    const provider = external ?? this.settings.toolProviders.get(tool)
    if (provider === undefined) return undefined
    let refusal
    try {
      const asSubagent = external !== undefined || agent.parentId !== undefined
      refusal = this.sessions.read(agent, ({ layers }) => checkProvider(limitsOf(layers, asSubagent), tool, provider))
    } catch (error) {
      refusal = failureOf(error)
    }
    const purpose = tool === 'web_search' ? 'web-search' : external ? 'external-subagent' : 'tool'
    if (refusal) this.audit.refused(agent, { purpose, route: { provider, model: '' }, source: 'host' }, refusal)
    return refusal
  }

  private ruleOnTurn({ session, route }: ModelCall): Ruling {
    const decided = this.router.running(session)
    const source = decided?.binding?.source
    this.router.took(session, route)
    if (!decided?.held || !decided.route || sameRoute(decided.route, route)) return { route, source }
    const message =
      `This turn is bound to ${formatRoute(decided.route)}, but its request was changed to ${formatRoute(route)}. ` +
      'Disable the other plugin that routes this session.'
    return { route, source, refusal: failure('ROUTE_MISMATCH', message) }
  }

  /**
   * DSH sends compaction and titles to the route that was logged last, which may be a fork's parent's, or banned
   * since. Unless the user configured one, they follow a route that we hold, and leave one that is unusable.
   */
  private ruleOnSideCall({ session, purpose, route, configured }: ModelCall, limits: Limit[]): Ruling {
    if (configured || (purpose !== 'compaction' && purpose !== 'title')) return { route, source: 'host' }
    const decided: Decided = this.router.running(session) ?? this.router.preview(session)
    const unusable = checkUsable(this.host.catalog.current, limits, route)
    const follows =
      unusable !== undefined || (decided.held && (purpose === 'compaction' || !sameModel(route, decided.route)))
    const source = decided.binding?.source
    return follows ? { route: decided.route ?? route, source, refusal: decided.refusal } : { route, source }
  }
}
