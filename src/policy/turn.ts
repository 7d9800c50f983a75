import type { Floor, TurnInput } from './auto.ts'
import type { Binding } from './binding.ts'
import type { Budget } from './budget.ts'
import type { TurnSoFar } from './call.ts'
import type { Catalog } from './catalog.ts'
import { type Load, roomOn, totalLoad } from './checks.ts'
import { decide } from './decide.ts'
import { type Decision, refusalOf } from './decision.ts'
import { detour } from './detour.ts'
import { budgetsOf, inherited, specialistsOf } from './layers.ts'
import type { SessionState } from './precedence.ts'
import type { Mishap } from './rests.ts'
import { distinctRoutes, isRoute, type Route, sameRoute, tierNames } from './route.ts'
import { afterTool, NEW_RUN, type Run, type ToolEnding } from './run.ts'

/** A message that a turn has taken. Its `text` is empty if it is a report or a notice. */
export interface TurnMessage extends Load {
  text: string
}

/** A decision for a turn, with what follows from it. */
export interface Proposal {
  decision: Decision
  /** What `decision` stands in for, or else the same. */
  working?: Decision
  /** The session's binding once a call of this turn has gone out. */
  binding?: Binding
  /** The session's binding until then. */
  bound?: Binding
  /** Whether the session was in plan mode when it was decided, if a rule made that matter. */
  planning?: boolean
  /** On Auto: the size of context at which it looks for a larger model. */
  room?: number
  /** They may move it to a downgrade at any step, or refuse it a subagent. */
  budgets?: Budget[]
  /** Those that its agent may ask. */
  specialists?: ReturnType<typeof specialistsOf>
}

export function propose(session: SessionState, catalog: Catalog | undefined, turn?: Turn): Proposal {
  const watchesPlan = !session.lineage && isRoute(inherited(session.layers, 'planMode')?.value)
  const decided = decide(session, catalog, turn && inputOf(turn), turn)
  const { auto, route } = decided.working
  // Once the turn is on its route, the switch to it is no longer a limit.
  const atRest = session.switching && { ...session.switching, from: undefined }
  return {
    ...decided,
    bound: session.binding,
    planning: watchesPlan ? session.planningSince?.() !== undefined : undefined,
    room: auto && route && roomOn(route, { catalog, switching: atRest, roomy: true }),
    budgets: budgetsOf(session.layers).map(({ budget }) => budget),
    specialists: specialistsOf(session.layers),
  }
}

/** The decision for a turn's next call, given what has failed and been spent since. A refusal stands for its step. */
export function rerouted(turn: Turn, session: SessionState, catalog: Catalog | undefined): Decision | undefined {
  const { working, decision } = turn
  return !working || !decision || refusalOf(decision) ? decision : detour(working, session, catalog, turn)
}

/** One turn of one session. It is a value: only `advance` makes the next one. */
export interface Turn extends Partial<Omit<Proposal, 'specialists'>>, TurnSoFar {
  /** Those that no call has carried yet. */
  messages: TurnMessage[]
  /** Tool calls that failed in a row before it started. */
  toolFailures: number
  /** A step has begun, so the working decision holds through later steps, retries and compaction. */
  frozen: boolean
  /** The decision for its latest call that went out. */
  sent?: Decision
  run: Run
  floor?: Floor
}

export type TurnEvent =
  | { type: 'started'; toolFailures: number }
  | { type: 'message'; message: TurnMessage }
  | ({ type: 'decided' } & Proposal)
  | { type: 'rerouted'; decision: Decision }
  | { type: 'step-began' }
  | { type: 'picked' }
  | { type: 'plan-mode'; planning: boolean }
  | { type: 'called'; decision: Decision }
  | { type: 'call-failed'; mishap: Mishap }
  | ({ type: 'tool-ended' } & ToolEnding)
  | { type: 'grew'; tokens: number }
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

const giving = (turn: Turn, decision: Decision): Turn => ({
  ...turn,
  decision,
  given: distinctRoutes([...turn.given, decision.standsInFor, decision.route].filter(isRoute)),
})

function called(turn: Turn, decision: Decision): Turn {
  const { binding, working } = turn
  if (decision.error || !binding || !working) return turn
  if (decision.standsInFor) return { ...turn, messages: [], bound: binding, sent: decision }
  const { route } = decision
  const bound = onRoute(binding, route)
  return { ...turn, messages: [], binding: bound, bound, working: { ...working, route }, sent: decision }
}

/** On Auto, words that are steered into a running turn may raise its tier. */
function heard(turn: Turn, message: TurnMessage): Turn {
  const messages = [...turn.messages, message]
  if (!turn.frozen) return { ...turn, messages }
  const tier = turn.working?.auto?.tier
  return tier && message.text ? { ...turn, messages, frozen: false, floor: { tier } } : turn
}

function toolEnded(turn: Turn, ending: ToolEnding): Turn {
  const tier = turn.working?.auto?.tier
  if (!tier) return turn
  const { run, signal } = afterTool(turn.run, ending)
  const above = tierNames[tierNames.indexOf(tier) + 1]
  return signal && above ? { ...turn, run, frozen: false, floor: { tier: above, signal } } : { ...turn, run }
}

/** The turn after an event. Between turns there is none. */
export function advance(turn: Turn | undefined, event: TurnEvent): Turn | undefined {
  if (event.type === 'started')
    return { messages: [], toolFailures: event.toolFailures, frozen: false, mishaps: [], given: [], run: NEW_RUN }
  if (!turn) return undefined
  switch (event.type) {
    case 'message':
      return heard(turn, event.message)
    case 'decided': {
      const { decision, working = decision, binding, bound, planning, room, budgets } = event
      return turn.frozen ? turn : giving({ ...turn, working, binding, bound, planning, room, budgets }, decision)
    }
    case 'rerouted':
      return giving(turn, event.decision)
    case 'step-began':
      return turn.decision ? { ...turn, frozen: true } : turn
    // These reopen the working decision: DSH applies a pick from the next step, plan mode has its own route, and
    // Auto corrects itself.
    case 'picked':
      return turn.working?.routedByHost ? { ...turn, frozen: false } : turn
    case 'plan-mode':
      return turn.planning === !event.planning ? { ...turn, frozen: false } : turn
    case 'tool-ended':
      return toolEnded(turn, event)
    case 'grew': {
      const tier = turn.working?.auto?.tier
      return tier && turn.frozen && event.tokens > (turn.room ?? Infinity)
        ? { ...turn, frozen: false, floor: { tier } }
        : turn
    }
    case 'called':
      return called(turn, event.decision)
    case 'call-failed':
      return { ...turn, mishaps: [...turn.mishaps, event.mishap] }
    case 'ended':
      return undefined
  }
}

/** The decision that DSH's picker must show. Once a turn that DSH routes is under way, the picker is DSH's. */
export const shownDecision = ({ decision, frozen }: Turn): Decision | undefined =>
  frozen && decision?.routedByHost ? undefined : decision

export const inputOf = ({ messages, toolFailures, sent, floor }: Turn): TurnInput => ({
  text: messages.map(({ text }) => text).join('\n'),
  toolFailures: sent ? 0 : toolFailures,
  added: totalLoad(messages),
  floor,
})
