import { readFacts } from '../../db/facts.ts'
import { STORE_FAULTS, unlessFails } from '../../policy/errors.ts'
import { inherited } from '../../policy/layers.ts'
import type { SessionState } from '../../policy/precedence.ts'
import { isAuto, isRoute, matches, type Route } from '../../policy/route.ts'
import type { HostAgent, Logged } from '../host/contract.ts'
import type { Parts } from '../parts.ts'

/** Where we may have sent a root's last turn, even if a crash lost the record of it. */
function possibleRoutes({ binding, choice, layers }: SessionState): Route[] {
  const selection = choice?.selection ?? binding?.basis.selection
  const tiers = isAuto(selection) ? Object.values(inherited(layers, 'tiers')?.value ?? {}).flat() : []
  return [binding?.route, selection, inherited(layers, 'planMode')?.value, ...tiers].filter(isRoute)
}

/** Keeps a pick in DSH's own picker, which some hosts hold only in memory. It waits if the store cannot take it. */
export function recordPick({ store, journal }: Parts, { key }: HostAgent, route: Route, at = Date.now()): void {
  const saved = unlessFails(STORE_FAULTS, () => store.read((tx) => readFacts(tx, key).policy))
  journal.fact(key, 'pick', { route, policyRevision: saved?.revision ?? 0, at })
}

/** Finds a pick that was made while the plugin was not running, so that we never switch the session back. */
export function recoverPick(parts: Parts, agent: HostAgent): void {
  const { store, sessions } = parts
  const { lastSelection, lastAnswer } = agent.history
  if (!lastSelection?.own && !lastAnswer?.own) return
  const { policy, pick, binding, selected } = store.read((tx) => sessions.facts(tx, agent.key))
  const chosenAt = Math.max(pick?.body.at ?? 0, policy?.body.changed.model?.at ?? 0)
  const unseen = (logged: Logged | undefined) => (logged?.own && logged.at > chosenAt ? logged : undefined)

  const selection = unseen(lastSelection)
  if (selection && selection.seq > (selected?.body.seq ?? -1))
    return recordPick(parts, agent, selection.route, selection.at)
  // Where picks are not logged, a root's shows only as an answer from a route that we did not decide.
  const answer = unseen(lastAnswer)
  if (!answer || !binding || binding.body.lineage || binding.body.source === 'host' || answer.at <= binding.at) return
  const ours = sessions.read(agent, possibleRoutes)
  if (!ours.some((route) => matches(route, answer.route))) recordPick(parts, agent, answer.route, answer.at)
}
