import { readFacts } from '../../db/facts.ts'
import { canonicalFolder, enclosingFolders } from '../../db/folders/paths.ts'
import { appendPolicy } from '../../db/policies.ts'
import { STORE_FAULTS, unlessFails } from '../../policy/errors.ts'
import { inherited } from '../../policy/layers.ts'
import type { SessionState } from '../../policy/precedence.ts'
import { isAuto, isRoute, matches, type Route, sameModel, sameRoute } from '../../policy/route.ts'
import type { Proposal } from '../../policy/turn.ts'
import type { Host, HostAgent, HostSession, Logged } from '../host/contract.ts'
import type { Parts } from '../parts.ts'

/** Where we may have sent a root's last turn, even if a crash lost the record of it. */
function possibleRoutes({ binding, choice, layers, standIns }: SessionState): Route[] {
  const selection = choice?.selection ?? binding?.basis.selection
  const tiers = isAuto(selection) ? Object.values(inherited(layers, 'tiers')?.value ?? {}).flat() : []
  return [binding?.route, selection, inherited(layers, 'planMode')?.value, ...tiers, ...(standIns?.() ?? [])].filter(
    isRoute,
  )
}

/** Keeps a pick in DSH's own picker, which some hosts hold only in memory. It waits if the store cannot take it. */
export function recordPick({ store, journal }: Parts, { key }: HostSession, route: Route, at = Date.now()): void {
  const saved = unlessFails(STORE_FAULTS, () => store.read((tx) => readFacts(tx, key).policy))
  journal.fact(key, 'pick', { route, policyRevision: saved?.revision ?? 0, at })
}

/** Finds a pick that was made while the plugin or the session was not running, so that we never switch the session back. */
export function recoverPick(parts: Parts, agent: HostSession): void {
  const { store, sessions } = parts
  const { lastSelection, lastAnswer } = agent.history
  if (!lastSelection?.own && !lastAnswer?.own) return
  const { policy, pick, binding, selected } = store.read((tx) => sessions.facts(tx, agent.key))
  const chosenAt = Math.max(pick?.body.at ?? 0, policy?.body.changed.model?.at ?? 0)
  const unseen = (logged: Logged | undefined) => (logged?.own && logged.at > chosenAt ? logged : undefined)

  const selection = unseen(lastSelection)
  // An upgrade of DSH can renumber a log, but keeps its times.
  if (selection && selection.seq > (selected?.body.seq ?? -1) && selection.at > (selected?.at ?? 0))
    return recordPick(parts, agent, selection.route, selection.at)
  // Where picks are not logged, a root's shows only as an answer from a route that we did not decide.
  const answer = unseen(lastAnswer)
  if (!answer || !binding || binding.body.lineage || binding.body.source === 'host' || answer.at <= binding.at) return
  const ours = sessions.read(agent, possibleRoutes)
  if (!ours.some((route) => matches(route, answer.route))) recordPick(parts, agent, answer.route, answer.at)
}

/**
 * While plan mode chooses the model, DSH's picker shows that model, so changing only the effort looks like picking it.
 * That is kept as the session's plan-mode route, and the working route stays. Returns whether this pick was such a one.
 */
export function adjustPlanning(
  { store, sessions, journal }: Parts,
  agent: HostAgent,
  route: Route,
  next: Proposal,
): boolean {
  const { working: decision = next.decision, binding, bound } = next
  if (decision.source !== 'plan' || !sameModel(decision.route, route) || sameRoute(decision.route, route)) return false
  unlessFails(STORE_FAULTS, () => store.write((tx) => appendPolicy(tx, agent.key, { planMode: route }, {})))
  const { lastSelection } = agent.history
  if (lastSelection) journal.fact(agent.key, 'selected', { seq: lastSelection.seq })
  // DSH is about to save the pick as its default, which is what a session that has not run yet would return to.
  const working = binding?.basis.source === 'host' && !bound ? binding.basis.selection : undefined
  if (isRoute(working) && !sessions.read(agent, ({ choice }) => choice))
    journal.fact(agent.key, 'pick', { route: working, policyRevision: 0, at: 0 })
  return true
}

/** A pick also becomes DSH's default everywhere. Once the user has made it one workspace's default, that is undone. */
export async function confinePick(host: Host, workspace: string, route: Route): Promise<void> {
  const inside = host.sessions
    .all()
    .filter(({ key }) => key.workspace && enclosingFolders(canonicalFolder(key.workspace)).includes(workspace))
  await host.picker.undoDefault(inside, route)
}
