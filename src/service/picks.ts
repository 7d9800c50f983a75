import type { Store } from '../db/store.ts'
import { inherited } from '../policy/layers.ts'
import type { SessionState } from '../policy/precedence.ts'
import { isAuto, isRoute, matches, type Route } from '../policy/route.ts'
import type { HostAgent, Logged } from './host/contract.ts'
import type { Journal } from './journal.ts'
import type { Sessions } from './sessions.ts'

/** Where we may have sent a root's last turn, even if a crash lost the record of it. */
function possibleRoutes({ binding, choice, layers }: SessionState): Route[] {
  const selection = choice?.selection ?? binding?.basis.selection
  const tiers = isAuto(selection) ? Object.values(inherited(layers, 'tiers')?.value ?? {}).flat() : []
  return [binding?.route, selection, inherited(layers, 'planMode')?.value, ...tiers].filter(isRoute)
}

/** Keeps the user's picks in DSH's own picker, which some hosts hold only in memory. */
export class Picks {
  private readonly store: Store
  private readonly sessions: Sessions
  private readonly journal: Journal

  constructor(store: Store, sessions: Sessions, journal: Journal) {
    this.store = store
    this.sessions = sessions
    this.journal = journal
  }

  record({ key }: HostAgent, route: Route, at = Date.now()): void {
    let over = 0
    try {
      over = this.store.read((tx) => this.sessions.facts(tx, key).policy?.revision ?? 0)
    } catch {
      // The pick is kept all the same, for when the store can be read again.
    }
    this.journal.fact(key, 'pick', { route, over, at })
  }

  /** Finds a pick that was made while the plugin was not running, so that we never switch the session back. */
  catchUp(agent: HostAgent): void {
    const { lastSelection, lastAnswer } = agent.history
    if (!lastSelection?.own && !lastAnswer?.own) return
    const { policy, pick, binding, selected } = this.store.read((tx) => this.sessions.facts(tx, agent.key))
    const chosenAt = Math.max(pick?.body.at ?? 0, policy?.body.changed.model?.at ?? 0)
    const unseen = (logged: Logged | undefined) => (logged?.own && logged.at > chosenAt ? logged : undefined)

    const selection = unseen(lastSelection)
    if (selection && selection.seq > (selected?.body.seq ?? -1))
      return this.record(agent, selection.route, selection.at)
    // Where picks are not logged, a root's shows only as an answer from a route that we did not decide.
    const answer = unseen(lastAnswer)
    if (!answer || !binding || binding.body.lineage || binding.body.source === 'host' || answer.at <= binding.at) return
    const ours = this.sessions.read(agent, possibleRoutes)
    if (!ours.some((route) => matches(route, answer.route))) this.record(agent, answer.route, answer.at)
  }
}
