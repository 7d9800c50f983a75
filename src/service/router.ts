import type { TurnInput } from '../policy/auto.ts'
import type { Binding } from '../policy/binding.ts'
import { decide, type Decision } from '../policy/decision.ts'
import { codeOf, type Failure, failureOf } from '../policy/errors.ts'
import { sameValue } from '../policy/input.ts'
import { inherited } from '../policy/layers.ts'
import type { SessionState } from '../policy/precedence.ts'
import { isRoute, type Route, sameRoute } from '../policy/route.ts'
import type { Binder } from './binder.ts'
import type { Claimed, Host, HostAgent, HostSession, Plan } from './host/contract.ts'
import type { Journal } from './journal.ts'

/** A decision, with what it was made from. */
export interface Decided extends Plan {
  binding?: Binding
  previous?: Binding
  /** Whether the session was in plan mode, if a rule made that matter. */
  planning?: boolean
}

interface Turn {
  messages: Claimed[]
  toolFailures: number
  decided?: Decided
  /** From here on `decided` is frozen through steps, retries and compaction. */
  committed?: boolean
}

function planOf({ binding, held, refusal }: Decision, state: SessionState): Decided {
  const { route, source } = binding
  const locked = refusal?.code === codeOf('SELECTION_LOCKED') ? state.choice?.selection : undefined
  // A locked planner's picker keeps the user's pick, or picking the planner's route again would not register.
  const shown = isRoute(locked) ? locked : route
  const watchesPlan = !state.lineage && isRoute(inherited(state.layers, 'planMode')?.value)
  return {
    route,
    held,
    // A route that DSH chooses can still change on its way out, so it is limited when the call is made.
    refusal: held ? refusal : undefined,
    shown: shown && { route: shown, pin: source !== 'host' || state.lineage !== undefined },
    binding,
    previous: state.binding,
    planning: watchesPlan ? state.planningSince?.() !== undefined : undefined,
  }
}

/** Entering or leaving plan mode is the one change within a turn. */
const planModeChanged = (agent: HostAgent, { planning }: Decided) =>
  planning !== undefined && planning !== (agent.planningSince() !== undefined)

/** Decides each turn's route as it starts, and keeps it until the turn ends. */
export class Router {
  private readonly turns = new WeakMap<HostSession, Turn>()
  private readonly host: Host
  private readonly binder: Binder
  private readonly journal: Journal
  private readonly obstacle: (agent: HostAgent) => Failure | undefined

  /** `obstacle` gives a reason, other than its route, why an agent must not run. */
  constructor(host: Host, binder: Binder, journal: Journal, obstacle: (agent: HostAgent) => Failure | undefined) {
    this.host = host
    this.binder = binder
    this.journal = journal
    this.obstacle = obstacle
  }

  turnStarted(agent: HostAgent): void {
    this.turns.set(agent, { messages: [], toolFailures: agent.history.toolFailures })
  }

  claimed(agent: HostAgent, message: Claimed): void {
    const turn = this.turns.get(agent)
    if (turn && !turn.committed) turn.messages.push(message)
  }

  turnEnded(agent: HostAgent): void {
    this.turns.delete(agent)
  }

  /** DSH applies a pick from the next step, unless we hold the turn. */
  picked(agent: HostAgent): void {
    const turn = this.turns.get(agent)
    if (turn?.decided && !turn.decided.held) turn.committed = false
  }

  /** The running turn's decision, if it has one. */
  running(session: HostSession): Decided | undefined {
    return this.turns.get(session)?.decided
  }

  /** What a turn would do if it started now. */
  preview(session: HostSession, turn?: TurnInput): Decided {
    try {
      return this.binder.read(session, (state) => planOf(decide(state, this.host.catalog.current, turn), state))
    } catch (error) {
      return { held: true, refusal: failureOf(error) }
    }
  }

  plan(agent: HostAgent): Decided {
    const turn = this.turnOf(agent)
    if (turn.committed && turn.decided && !planModeChanged(agent, turn.decided)) return turn.decided
    const obstacle = this.obstacle(agent)
    const plan = this.preview(agent, inputOf(agent, turn))
    turn.committed = false
    return (turn.decided = { ...plan, refusal: obstacle ?? plan.refusal })
  }

  commit(agent: HostAgent): Plan {
    const turn = this.turnOf(agent)
    const plan = turn.decided ?? this.plan(agent)
    if (turn.committed) return plan
    turn.committed = true
    // Unless we hold the turn, the picker is DSH's from here on.
    turn.decided = plan.held ? plan : { ...plan, shown: undefined }
    // A turn that is refused never ran, so it moves nothing.
    if (!plan.refusal) this.record(agent, plan.binding, plan.previous)
    return plan
  }

  /** A root that DSH routes is recorded on the route that it really took. */
  took(session: HostSession, route: Route): void {
    const decided = this.running(session)
    if (!decided?.binding || decided.held || sameRoute(decided.binding.route, route)) return
    const previous = decided.binding
    const basis = previous.source === 'host' ? { ...previous.basis, selection: route } : previous.basis
    decided.binding = { ...previous, route, basis }
    this.record(session, decided.binding, previous)
  }

  private turnOf(agent: HostAgent): Turn {
    return this.turns.get(agent) ?? { messages: [], toolFailures: 0 }
  }

  private record({ key }: HostSession, binding: Binding | undefined, previous: Binding | undefined): void {
    if (binding && !sameValue(binding, previous)) this.journal.fact(key, 'binding', binding, previous)
  }
}

/** The context is measured only if Auto asks. */
function inputOf(agent: HostAgent, { messages, toolFailures }: Turn): TurnInput {
  let context: ReturnType<HostAgent['measure']> | undefined
  const measure = () => (context ??= agent.measure())
  return {
    text: messages.map(({ text }) => text).join('\n'),
    toolFailures,
    get tokens() {
      return messages.reduce((sum, { tokens }) => sum + tokens, measure().tokens)
    },
    get hasImages() {
      return measure().hasImages || messages.some(({ hasImages }) => hasImages)
    },
  }
}
