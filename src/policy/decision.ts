import { chooseAuto, describeAuto, type TurnInput } from './auto.ts'
import type { Basis, Binding, Rule, Source } from './binding.ts'
import { type Catalog, complete } from './catalog.ts'
import { type Failure, failure } from './errors.ts'
import { checkUsable, limitsOf } from './limits.ts'
import { formatRoute, formatSelection } from './notation.ts'
import { describeScope } from './policy.ts'
import { precedence, type SessionState } from './precedence.ts'
import { isAuto, isRoute, type Route, sameModel, sameRoute } from './route.ts'

export interface Decision {
  /** The session's binding once this turn starts. */
  binding: Binding
  /** We chose the route and hold the turn to it. Otherwise DSH or its picker routes, and we only record and limit. */
  held: boolean
  /** Why the turn must not run. */
  refusal?: Failure
}

const reasons: Record<Source, string> = {
  role: 'Frozen when the dedicated session was created',
  plan: 'The session is in plan mode',
  own: 'Chosen for this session',
  default: 'The default for new sessions',
  host: 'Chosen by DSH',
  policy: 'The subagent policy when it was created',
  spawn: 'Asked for when it was spawned',
  inherit: "Its parent's route when it was created",
  follow: "Taken from its parent's selection",
  auto: 'Chosen by Auto',
  rebind: 'Moved by rebind',
}

export const reasonOf = ({ source, origin }: Rule): string =>
  origin ? `${reasons[source]} (${describeScope(origin)})` : reasons[source]

/** Turns the winning rule into a route. */
function resolve(session: SessionState, rule: Rule, catalog: Catalog | undefined, turn?: TurnInput) {
  const { selection, source, origin } = rule
  if (!isAuto(selection)) return { route: complete(catalog, selection), source, origin, reason: reasonOf(rule) }
  const { route, auto } = chooseAuto({
    preference: selection.auto,
    tiers: rule.tiers,
    turn,
    previous: session.binding,
    catalog,
    limits: limitsOf(session.layers, session.lineage !== undefined),
  })
  const reason = `${reasonOf(rule)}. ${describeAuto(auto)}`
  return { route, source: source === 'follow' ? source : ('auto' as const), origin, reason, auto }
}

/** What the session falls back to from now on. A follower keeps its route, so that turning follow off moves nothing. */
function settle(basis: Basis, rule: Rule, route: Route | undefined): Basis {
  if (!route) return basis
  if (rule.source === 'follow') {
    const unlisted = isRoute(basis.selection) && sameModel(basis.selection, route) ? basis.unlisted : undefined
    return { source: 'follow', selection: route, origin: rule.origin, inherits: true, unlisted }
  }
  return rule.source === basis.source && isRoute(basis.selection) ? { ...basis, selection: route } : basis
}

/** What a subagent or planner is bound to as it is created. Whatever else may move it applies from its first turn. */
export function firstBinding(session: SessionState, basis: Basis, catalog: Catalog | undefined): Binding {
  const verdict = resolve(session, basis, catalog)
  return { ...verdict, basis: settle(basis, basis, verdict.route), lineage: session.lineage, roles: session.roles }
}

const FROZEN = "This session's route is frozen, so another route needs a new session."

function lockOf({ choice, lineage, roles }: SessionState, route: Route): Failure | undefined {
  if (!roles || lineage || !choice || (isRoute(choice.selection) && sameRoute(choice.selection, route)))
    return undefined
  return failure(
    'SELECTION_LOCKED',
    `This planner is locked to ${formatRoute(route)}, but ${formatSelection(choice.selection)} is selected. ` +
      `Pick ${formatRoute(route)} again to go on, or start another session.`,
  )
}

/**
 * Which route a turn uses, and why. Routing, `explain`, the UI and the CLI all show this result.
 * Without a `turn` it tells what stands between turns.
 * Throws only when no rule can be found at all: `LINEAGE_INVALID` or `PARENT_UNAVAILABLE`.
 */
export function decide(session: SessionState, catalog: Catalog | undefined, turn?: TurnInput): Decision {
  const { lineage, layers, roles, choice } = session
  const winner = precedence(session)
  const verdict = resolve(session, winner.rule, catalog, turn)
  const { route } = verdict
  const basis = settle(winner.basis, winner.rule, route)
  const binding: Binding = { ...verdict, basis, lineage, roles }
  const routedByHost = verdict.source === 'host' || (verdict.source === 'own' && choice?.native === true)
  const held = lineage !== undefined || !routedByHost

  if (!route) {
    const cause = winner.rule.tiers ? verdict.reason : 'No tiers are set'
    const message = `Auto has no eligible route. ${cause}. Add one in Settings → Model policy → Auto, or pick a model.`
    return { binding, held, refusal: failure('NO_ELIGIBLE_MODEL', message) }
  }
  const trusted = !held || (basis.unlisted && isRoute(basis.selection) && sameModel(basis.selection, route))
  const unusable = checkUsable(trusted ? undefined : catalog, limitsOf(layers, lineage !== undefined), route)
  const frozen = unusable && roles && { ...unusable, message: `${unusable.message} ${FROZEN}` }
  const refusal = frozen ?? unusable ?? lockOf(session, route)
  return { binding, held, refusal }
}
