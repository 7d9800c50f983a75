import { chooseAuto, describeAuto, type TurnInput } from './auto.ts'
import type { Basis, Binding, Rule } from './binding.ts'
import { type Catalog, complete } from './catalog.ts'
import { objectionTo } from './checks.ts'
import { decidedBy, type Decision, type PastDecision } from './decision.ts'
import { failure, type Failure } from './errors.ts'
import { formatRoute, formatSelection } from './notation.ts'
import { limitsFor, precedence, type SessionState } from './precedence.ts'
import { isAuto, isRoute, type Route, sameModel, sameRoute } from './route.ts'

/** Turns the winning rule into a route. */
function resolve(session: SessionState, rule: Rule, catalog: Catalog | undefined, turn?: TurnInput): PastDecision {
  const { selection, source, origin, tiers } = rule
  if (!isAuto(selection)) return decidedBy(source, complete(catalog, selection), origin)
  const conditions = { catalog, limits: limitsFor(session) }
  const { route, auto } = chooseAuto({ preference: selection.auto, tiers, turn, previous: session.binding }, conditions)
  return {
    route,
    source: source === 'follow' ? source : 'auto',
    origin,
    reason: `${decidedBy(source, route, origin).reason}. ${describeAuto(auto)}`,
    auto,
    passedOver: auto.rejected,
  }
}

const isUnlisted = ({ unlisted, selection }: Basis, route: Route) =>
  unlisted && isRoute(selection) && sameModel(selection, route) ? unlisted : undefined

/** What the session falls back to from now on. A follower keeps its route, so that turning follow off moves nothing. */
function nextBasis(basis: Basis, rule: Rule, route: Route | undefined): Basis {
  if (!route) return basis
  if (rule.source === 'follow') {
    return {
      source: 'follow',
      selection: route,
      origin: rule.origin,
      inherits: true,
      unlisted: isUnlisted(basis, route),
    }
  }
  return rule.source === basis.source && isRoute(basis.selection) ? { ...basis, selection: route } : basis
}

const bind = ({ lineage, roles }: SessionState, decision: PastDecision, rule: Rule, basis: Basis): Binding => ({
  ...decision,
  basis: nextBasis(basis, rule, decision.route),
  lineage,
  roles,
})

/** What a subagent or planner is bound to as it is created. Whatever else may move it applies from its first turn. */
export const firstBinding = (session: SessionState, basis: Basis, catalog: Catalog | undefined): Binding =>
  bind(session, resolve(session, basis, catalog), basis, basis)

/** A role's route is frozen: nothing can stand in for it, and a planner waits until that route is picked again. */
function holdToRole(decision: Decision, route: Route, { choice, lineage }: SessionState): Decision {
  const { error } = decision
  if (error) {
    const message = `${error.message} This session's route is frozen, so another route needs a new session.`
    return { ...decision, error: { ...error, message } }
  }
  const picked = lineage ? undefined : choice?.selection
  if (!picked || (isRoute(picked) && sameRoute(picked, route))) return decision
  return {
    ...decision,
    passedOver: isRoute(picked) ? [{ route: picked, why: 'locked' }] : [],
    error: failure(
      'SELECTION_LOCKED',
      `This planner is locked to ${formatRoute(route)}, but ${formatSelection(picked)} is selected. ` +
        `Pick ${formatRoute(route)} again to go on, or start another session.`,
    ),
  }
}

function noEligibleRoute(cause: string): Failure {
  const message = `Auto has no eligible route. ${cause}. Add one in Settings → Model policy → Auto, or pick a model.`
  return failure('NO_ELIGIBLE_MODEL', message)
}

/**
 * Decides a turn, and gives the binding that the session will have if that turn goes ahead.
 * Without a `turn` it tells what stands between turns.
 * Throws only when no rule can be found at all: `LINEAGE_INVALID` or `PARENT_UNAVAILABLE`.
 */
export function decide(
  session: SessionState,
  catalog: Catalog | undefined,
  turn?: TurnInput,
): { decision: Decision; binding: Binding } {
  const { lineage, roles, choice } = session
  const { rule, basis } = precedence(session)
  const chosen = resolve(session, rule, catalog, turn)
  const binding = bind(session, chosen, rule, basis)
  const { route, source, reason } = chosen
  if (!route)
    return { binding, decision: { ...chosen, error: noEligibleRoute(rule.tiers ? reason : 'No tiers are set') } }

  const routedByHost = (!lineage && (source === 'host' || (source === 'own' && choice?.native === true))) || undefined
  const provenByUse = routedByHost ?? isUnlisted(binding.basis, route)
  const error = objectionTo(route, { catalog: provenByUse ? undefined : catalog, limits: limitsFor(session) })?.error
  const decision = { ...chosen, routedByHost, error }
  return { binding, decision: roles ? holdToRole(decision, route, session) : decision }
}
