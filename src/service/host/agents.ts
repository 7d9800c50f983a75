import { policyError } from '../../policy/errors.ts'
import { isRoute, type Route, routeOf, sameModel } from '../../policy/route.ts'
import { LiveAgent } from './agent.ts'
import type { CatalogCache } from './catalog.ts'
import type { Hooks, HostAgent } from './contract.ts'
import type { Agent, Session } from './dsh.ts'
import { defaultRoute, hasPage, type Link } from './link.ts'
import { DEEPSEEK_API } from './rewrite.ts'
import { Spawns } from './spawns.ts'

/** A root takes DSH's default before its setup runs, so a pick made meanwhile must not make that look asked for. */
const SETUP_MS = 10_000

/** Their default is fixed, and is not DSH's. */
const OF_ACP_AND_SDK = { provider: DEEPSEEK_API, model: 'deepseek-v4-flash' }

/** The live agents, each wrapped once. */
export class Agents {
  readonly spawns = new Spawns()
  private readonly bySession = new WeakMap<Session, LiveAgent>()
  private formerDefaults: { route: Route; until: number }[] = []
  /** Kept, since Cordis takes longer to hand it over than it takes to run. A registry that was replaced finds nothing. */
  private lookUp?: (id: string) => Agent | undefined
  private readonly link: Link
  /** Set once the service listens. */
  hooks?: Hooks

  private readonly catalog: CatalogCache

  constructor(link: Link, catalog: CatalogCache) {
    this.catalog = catalog
    this.link = link
  }

  of(raw: Agent): LiveAgent {
    if (!this.hooks) throw new Error('An agent was asked for before the service listened')
    let agent = this.bySession.get(raw.session)
    if (agent?.raw !== raw)
      this.bySession.set(raw.session, (agent = new LiveAgent(this.link, raw, this.hooks, this.catalog)))
    return agent
  }

  /** DSH keeps a finished subagent's session in memory, which would keep all that we hold for it. */
  forget({ session }: Agent): void {
    this.bySession.delete(session)
  }

  ofSession(session: Session): LiveAgent | undefined {
    return this.bySession.get(session)
  }

  byId(id: string): LiveAgent | undefined {
    const raw = this.lookUp?.(id) ?? this.lookUpAnew(id)
    return raw && this.of(raw)
  }

  private lookUpAnew(id: string): Agent | undefined {
    const registry = this.link.ctx.get('agents')
    this.lookUp = registry?.get.bind(registry)
    return this.lookUp?.(id)
  }

  all(): LiveAgent[] {
    return (this.link.ctx.get('agents')?.list() ?? []).map((raw) => this.of(raw))
  }

  /** Wraps an agent as it is created, while what its creator asked for can still be told. */
  created(raw: Agent, source: string | undefined): LiveAgent {
    const agent = this.of(raw)
    const { options } = raw
    if (agent.parentId === undefined) {
      agent.forkOf ??= this.sourceOf(agent)
      if (!raw.model && this.link.ctx.get('acpAppStartup')) agent.stuckOn = agent.history.lastRequest?.route
    }
    // Where the host names no source, only a new subagent still has its depth among its options.
    const spawned = source !== undefined || options.subagentDepth !== undefined
    if (!isRoute(options) || (source ?? 'startup') !== 'startup') return agent
    if (agent.parentId === undefined) {
      if (!this.isDefault(options)) agent.createdOn = routeOf(options)
      if (!this.isFilledIn(options)) agent.requested = { route: routeOf(options), namedProvider: true }
    } else if (spawned) {
      agent.requested = this.spawns.requestFor(raw, this.byId(agent.parentId))
    }
    return agent
  }

  /** Later releases do not name a fork's source. It is the open session that logged the fork's last request itself. */
  private sourceOf({ history: { lastRequest: copied } }: LiveAgent): string | undefined {
    if (!copied || copied.own) return undefined
    const logged = ({ session }: Agent) =>
      copied.seq >= (session.inheritedEventCount ?? 0) && session.snapshotEvents?.()[copied.seq]?.time === copied.at
    return this.all().find(({ parentId, raw }) => parentId === undefined && logged(raw))?.key.id
  }

  defaultWillChange(route: Route): void {
    const now = Date.now()
    this.formerDefaults = [...this.formerDefaults.filter(({ until }) => until > now), { route, until: now + SETUP_MS }]
  }

  /** Whether DSH may have put this route on a root for a caller who named none. */
  isFilledIn(route: Route): boolean {
    return this.isDefault(route) || (sameModel(route, OF_ACP_AND_SDK) && !hasPage(this.link))
  }

  private isDefault(route: Route): boolean {
    const recent = this.formerDefaults.filter(({ until }) => until > Date.now()).map((former) => former.route)
    return [defaultRoute(this.link), ...recent].some((known) => sameModel(known, route))
  }
}

export function live(agent: HostAgent): LiveAgent {
  if (agent instanceof LiveAgent) return agent
  throw policyError('UNSUPPORTED', `Session ${agent.key.id} is not live in this DSH.`)
}
