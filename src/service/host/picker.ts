import { AsyncLocalStorage } from 'node:async_hooks'
import { complete } from '../../policy/catalog.ts'
import { NO_ROOM } from '../../policy/checks.ts'
import { type Decision, pickerRoute } from '../../policy/decision.ts'
import { messageOf } from '../../policy/errors.ts'
import { formatRoute } from '../../policy/notation.ts'
import { type Route, routeOf, sameModel, sameRoute } from '../../policy/route.ts'
import type { LiveAgent } from './agent.ts'
import { type Agents, live } from './agents.ts'
import type { CatalogCache } from './catalog.ts'
import type { HostAgent } from './contract.ts'
import type { Services } from './dsh.ts'
import { defaultRoute, type Link, rpc, warn, withMembers } from './link.ts'

/** Marks who made an in-memory pick. It is a registered symbol so that it still reads after a reload. */
const PICKED_BY = Symbol.for('dsh-model-policy.picked-by')

const PICKS_KEPT = 50

/** The model that DSH's own picker holds for a session: setting it, and noticing when the user does. */
export class Picker {
  /** Set only inside our own calls to the host. */
  private readonly ours = new AsyncLocalStorage<'selecting' | 'reading'>()
  /** The user's latest picks, each of which DSH saved as its default, with the default that it replaced. */
  private picks: { sessionId: string; route: Route; replaced?: Route }[] = []
  private readonly link: Link
  private readonly agents: Agents
  private readonly catalog: CatalogCache

  constructor(link: Link, agents: Agents, catalog: CatalogCache) {
    this.link = link
    this.agents = agents
    this.catalog = catalog
  }

  listen(): void {
    this.link.intercept('agentDefaultModel', (service) => this.watchedDefault(service))
    // Reading a pick also lists every model, which we do not need.
    this.link.intercept('llm', (llm) => (this.ours.getStore() === 'reading' ? { listProviders: () => [] } : llm))
  }

  /** A selection was logged, on a host that logs them. */
  logged(agent: LiveAgent, route: Route, seq: number): void {
    agent.pinned = route
    if (this.ours.getStore()) agent.router.selectionLogged(seq)
    else this.picked(agent, route)
  }

  /** Called before DSH saves the pick as its default. */
  private picked(agent: LiveAgent, route: Route): void {
    if (agent.parentId === undefined)
      this.picks = [
        ...this.picks.slice(-PICKS_KEPT),
        { sessionId: agent.key.id, route, replaced: defaultRoute(this.link) },
      ]
    agent.router.picked(route)
  }

  async undoDefault(agents: HostAgent[], route: Route): Promise<void> {
    const last = this.picks.at(-1)
    if (!last || agents.every(({ key }) => key.id !== last.sessionId)) return
    // Choosing a model and then its effort is two picks.
    const before = this.picks[this.picks.findLastIndex(({ sessionId }) => sessionId !== last.sessionId) + 1]?.replaced
    if (!before || !sameModel(last.route, route) || !sameModel(defaultRoute(this.link), route)) return
    this.picks = []
    await this.link.ctx.get('agentDefaultModel')?.saveSelection(before)
  }

  /** Catches up with an agent that was live before we loaded, on a host that keeps picks in memory. */
  async adopt(agent: LiveAgent): Promise<void> {
    const current = await this.read(agent)
    if (!current) return
    const by: unknown = Reflect.get(current, PICKED_BY)
    if (by === 'nobody' || (by === undefined && sameRoute(current, agent.history.lastRequest?.route))) return
    agent.pinned = routeOf(current)
    if (by === undefined) agent.router.picked(agent.pinned)
  }

  /** Selects at once, on hosts where an agent owns its selection. */
  showNow(agent: LiveAgent, decision: Decision | undefined): void {
    const route = this.wanted(agent, decision)
    if (route) this.ours.run('selecting', () => agent.raw.model?.select(route))
  }

  async show(hostAgent: HostAgent, decision: Decision | undefined): Promise<boolean> {
    const agent = live(hostAgent)
    const shown = agent.selecting.then(async () => {
      const route = this.wanted(agent, decision)
      if (!route) return true
      try {
        return await this.ours.run('selecting', () => this.select(agent, route))
      } catch (error) {
        if (!decision?.error) warn(this.link, `The picker cannot show ${formatRoute(route)}: ${messageOf(error)}`)
        return false
      }
    })
    agent.selecting = shown
    return shown
  }

  /**
   * A host that logs selections must have a turn's stand-in selected: it forbids another route, or tells the model of a
   * switch at every step. If it would never switch back, the working route stays, and the gate redirects each call.
   */
  private selectsStandIn(agent: LiveAgent, { standsInFor }: Decision): boolean {
    const logsSelections = agent.raw.model ?? this.link.ctx.get('sessionController')
    return Boolean(
      standsInFor && agent.router.turn && logsSelections && agent.switching().room(standsInFor) !== NO_ROOM,
    )
  }

  /** The route to select, unless the picker shows it already and will go on doing so. */
  private wanted(agent: LiveAgent, decision: Decision | undefined): Route | undefined {
    const route = decision && (this.selectsStandIn(agent, decision) ? decision.route : pickerRoute(decision))
    if (!route) return undefined
    const pinned = agent.pinned ?? agent.history.lastSelection?.route
    // Left unselected, the picker would move with DSH's default.
    if (!pinned && (decision?.source !== 'host' || agent.parentId !== undefined)) return route
    const { selectionUsed, lastRequest } = agent.history
    const held = selectionUsed ? undefined : pinned
    const current = agent.raw.model?.current() ?? held ?? lastRequest?.route ?? agent.routeIfLeftAlone().hostRoute
    return current && sameRoute(complete(this.catalog.current, current), route) ? undefined : route
  }

  private async select(agent: LiveAgent, route: Route): Promise<boolean> {
    const { ctx } = this.link
    const request = { sessionId: agent.key.id, ...routeOf(route) }
    const controller = ctx.get('sessionController')
    const proxy = ctx.get('apiProxy')
    if (agent.raw.model) agent.raw.model.select(routeOf(route))
    else if (agent.parentId !== undefined || !this.agents.byId(agent.key.id)) return false
    else if (controller) await controller.selectModel(request)
    else if (proxy) await rpc(proxy.sessions.selectModel, request)
    else return false
    agent.pinned = route
    return true
  }

  /** Every pick through DSH also saves its global default. Ours must not, and on some hosts that is the only sign of one. */
  private watchedDefault(service: object): object {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the host boundary
    const real = service as Services['agentDefaultModel']
    if (this.ours.getStore() === 'reading') {
      return { currentSelection: () => ({ ...real.currentSelection(), [PICKED_BY]: 'nobody' }) }
    }
    const saveSelection = async (route: Route) => {
      const by = this.ours.getStore() ? 'plugin' : Symbol('user')
      Reflect.set(route, PICKED_BY, by)
      if (by === 'plugin') return
      this.agents.defaultWillChange(real.currentSelection())
      await this.findPick(by)
      await real.saveSelection(routeOf(route))
    }
    return withMembers(service, ['saveSelection'], () => saveSelection)
  }

  private async findPick(by: symbol): Promise<void> {
    for (const agent of this.agents.all().toReversed()) {
      const current = await this.read(agent)
      if (!current || Reflect.get(current, PICKED_BY) !== by) continue
      agent.pinned = routeOf(current)
      return this.picked(agent, agent.pinned)
    }
  }

  private async read(agent: LiveAgent): Promise<Route | undefined> {
    const { ctx } = this.link
    const proxy = ctx.get('sessionController') ? undefined : ctx.get('apiProxy')
    // Asking about another plugin's blank root would put it on DSH's default.
    if (!proxy || agent.parentId !== undefined || (agent.requested && !agent.history.lastRequest)) return undefined
    const reading = this.ours.run('reading', () => rpc(proxy.sessions.models, { sessionId: agent.key.id }))
    return reading.then(({ current }) => current).catch(() => undefined)
  }
}
