import { type Catalog, modelsIn } from '../../policy/catalog.ts'
import { objectionTo } from '../../policy/checks.ts'
import type { Decision } from '../../policy/decision.ts'
import { messageOf } from '../../policy/errors.ts'
import type { Route } from '../../policy/route.ts'
import type { LiveAgent } from './agent.ts'
import { type Link, warn } from './link.ts'

// From 0.1.6 or so, DSH logs the user's message only after the request has been built, and any throw before that
// drops it. So there a refused turn must get as far as its call, where the gate stops it.

/** A route on which a refused turn's request can be built. Nothing is sent to it. */
export function parkingRoute(agent: LiveAgent, { route }: Decision, catalog: Catalog | undefined): Route | undefined {
  if (!route || !catalog) return undefined
  const conditions = { catalog, switching: agent.switching() }
  const known = [agent.history.lastRequest?.route, route].filter((other) => other !== undefined)
  return [...known, ...modelsIn(catalog)].find((candidate) => !objectionTo(candidate, conditions))
}

/**
 * DSH can still fail the request by itself, as when a summary that it needs is refused. If that was our doing, the
 * messages go back to the inbox, and reach the model with the next one. A subagent's do not: with one waiting, DSH
 * would never tell its parent that it failed.
 */
export function returnDroppedMessages(link: Link, { step, unlogged, raw, parentId }: LiveAgent): void {
  if (parentId !== undefined || !step?.requested || (step.decision.routedByHost && !step.refused)) return
  // The latest releases put back those of a step that never started. A goal's round that is out of its turn would block the next step.
  const waiting = new Set([...raw.inbox.nextStep, ...raw.inbox.nextTurn].map(({ id }) => id))
  const messages = [...unlogged.values()].filter(({ id, source }) => !waiting.has(id) && source.kind !== 'goal')
  // The session is in the middle of an append, which may not be re-entered.
  Promise.resolve()
    .then(() => messages.forEach((message) => raw.inject(message)))
    .catch((error: unknown) => warn(link, `A message of ${raw.id} could not be put back: ${messageOf(error)}`))
}
