import type { TurnInput } from './auto.ts'
import type { Binding } from './binding.ts'
import type { Catalog } from './catalog.ts'
import { type Load, totalLoad } from './checks.ts'
import { decide } from './decide.ts'
import type { Decision } from './decision.ts'
import { inherited } from './layers.ts'
import type { SessionState } from './precedence.ts'
import { isRoute, type Route, sameRoute } from './route.ts'

/** A message that a turn has taken. Its `text` is empty if it is a report or a notice. */
export interface TurnMessage extends Load {
  text: string
}

/** A decision for a turn, with what follows from it. */
export interface Proposal {
  decision: Decision
  /** The session's binding once a call of this turn has gone out. */
  binding?: Binding
  /** The session's binding until then. */
  bound?: Binding
  /** Whether the session was in plan mode when it was decided, if a rule made that matter. */
  planning?: boolean
}

export function propose(session: SessionState, catalog: Catalog | undefined, input?: TurnInput): Proposal {
  const watchesPlan = !session.lineage && isRoute(inherited(session.layers, 'planMode')?.value)
  return {
    ...decide(session, catalog, input),
    bound: session.binding,
    planning: watchesPlan ? session.planningSince?.() !== undefined : undefined,
  }
}

/** One turn of one session. It is a value: only `advance` makes the next one. */
export interface Turn extends Partial<Proposal> {
  messages: TurnMessage[]
  /** Tool calls that failed in a row before it started. */
  toolFailures: number
  /** A step has begun, so the decision holds through later steps, retries and compaction. */
  frozen: boolean
  /** The route of its latest call that went out. */
  calledOn?: Route
}

export type TurnEvent =
  | { type: 'started'; toolFailures: number }
  | { type: 'message'; message: TurnMessage }
  | ({ type: 'decided' } & Proposal)
  | { type: 'step-began' }
  | { type: 'picked' }
  | { type: 'plan-mode'; planning: boolean }
  | { type: 'called'; decision: Decision }
  | { type: 'ended' }

/** A root that DSH routes is bound to the route that its call really took. */
function onRoute(binding: Binding, route: Route | undefined): Binding {
  if (!route || sameRoute(binding.route, route)) return binding
  return {
    ...binding,
    route,
    basis: binding.source === 'host' ? { ...binding.basis, selection: route } : binding.basis,
  }
}

/** The turn after an event. Between turns there is none. */
export function advance(turn: Turn | undefined, event: TurnEvent): Turn | undefined {
  if (event.type === 'started') return { messages: [], toolFailures: event.toolFailures, frozen: false }
  if (!turn) return undefined
  switch (event.type) {
    case 'message':
      return turn.frozen ? turn : { ...turn, messages: [...turn.messages, event.message] }
    case 'decided': {
      const { decision, binding, bound, planning } = event
      return turn.frozen ? turn : { ...turn, decision, binding, bound, planning }
    }
    case 'step-began':
      return { ...turn, frozen: turn.decision !== undefined }
    // Only these two reopen a decision: DSH applies a pick from the next step, and plan mode has its own route.
    case 'picked':
      return turn.decision?.routedByHost ? { ...turn, frozen: false } : turn
    case 'plan-mode':
      return turn.planning === !event.planning ? { ...turn, frozen: false } : turn
    case 'called': {
      const { error, route } = event.decision
      return error || !turn.binding ? turn : { ...turn, bound: onRoute(turn.binding, route), calledOn: route }
    }
    case 'ended':
      return undefined
  }
}

/** The decision that DSH's picker must show. Once a turn that DSH routes is under way, the picker is DSH's. */
export const shownDecision = ({ decision, frozen }: Turn): Decision | undefined =>
  frozen && decision?.routedByHost ? undefined : decision

export const inputOf = ({ messages, toolFailures }: Turn): TurnInput => ({
  text: messages.map(({ text }) => text).join('\n'),
  toolFailures,
  added: totalLoad(messages),
})
