import { searchOrder } from './auto.ts'
import { type Catalog, complete } from './catalog.ts'
import {
  type Conditions,
  firstUsable,
  objectionTo,
  type PassedOver,
  describePassedOver,
  type Load,
  totalLoad,
} from './checks.ts'
import { type Decision, standIn } from './decision.ts'
import { chainFor } from './fallbacks.ts'
import { inherited } from './layers.ts'
import { limitsOf } from './limits.ts'
import { formatRoute } from './notation.ts'
import type { SessionState } from './precedence.ts'
import { type Mishap, restOn } from './rests.ts'
import { distinctRoutes, type Route, sameModel, sameRoute } from './route.ts'
import { spentFor } from './spending.ts'

// A call leaves its working route for two reasons: that route is down, or its budget is spent. Neither moves a binding.

/** What a turn has been through. */
export interface Course {
  /** How its latest step was decided. */
  decision?: Decision
  mishaps: readonly Mishap[]
}

/** The conditions are worked out only once a route has to be replaced. */
interface Detouring extends Course {
  session: SessionState
  catalog: Catalog | undefined
  conditions: () => Conditions
}

const downgradesOf = (spent: ReturnType<typeof spentFor>): Route[] =>
  spent.flatMap(({ standing }) => standing.budget.downgrade ?? [])

function withinBudget(working: Decision, route: Route, { session, catalog, conditions }: Detouring): Decision {
  const purse = session.purse?.()
  const objection = purse && objectionTo(route, { purse })
  if (!objection) return working
  const spent = objection.why === 'over-budget' && !session.roles ? spentFor(purse, route) : []
  const wanted = downgradesOf(spent).map((downgrade) => complete(catalog, downgrade))
  const { route: instead, passedOver } = firstUsable(wanted, { ...conditions(), rests: [] })
  if (instead) {
    return standIn(working, 'budget', instead, spent[0]?.standing.origin, [
      { route, why: 'over-budget' },
      ...passedOver,
    ])
  }
  const unusable = passedOver.map(
    (other) => ` Its downgrade, ${formatRoute(other.route)}, cannot be used (${other.why}).`,
  )
  return {
    ...working,
    passedOver: [...working.passedOver, ...passedOver],
    error: { ...objection.error, message: objection.error.message + unusable.join('') },
  }
}

/**
 * When every route is down, DSH's own retries are left the likeliest one: one that this turn has not tried, or else the
 * last whose failure may pass. A provider whose account was the trouble comes last, and nothing fails for good twice.
 */
function lastResort(wanted: Route[], conditions: Conditions, mishaps: readonly Mishap[]): Route | undefined {
  const strikes = (mishap: Mishap, route: Route) =>
    mishap.trouble === 'account' ? mishap.route.provider === route.provider : sameModel(mishap.route, route)
  const rank = (route: Route) => {
    const failed = mishaps.findLastIndex((mishap) => strikes(mishap, route))
    if (failed >= 0) return mishaps[failed]?.trouble === 'passing' ? mishaps.length - failed : Infinity
    const rest = restOn(conditions.rests ?? [], route)
    return rest && rest.model === undefined ? mishaps.length + 1 : 0
  }
  return wanted
    .filter((route) => rank(route) < Infinity && !objectionTo(route, { ...conditions, rests: [] }))
    .toSorted((a, b) => rank(a) - rank(b))[0]
}

function aroundOutage(aim: Decision, route: Route, detouring: Detouring): Decision {
  const { session, catalog, decision: current, mishaps } = detouring
  const rule = inherited(session.layers, 'fallbacks')
  const chain = rule && chainFor(rule.value, route)
  const away = current?.source === 'fallback' && sameRoute(current.standsInFor, aim.standsInFor ?? route)
  const down = aim.error !== undefined || restOn(session.rests ?? [], route) !== undefined
  if (!chain || !(down || away)) return aim

  const rejected = mishaps.filter((mishap) => mishap.trouble === 'rejected' && !sameModel(mishap.route, route))
  const conditions = { ...detouring.conditions(), rejected }
  // The rest of the turn stays where its cache is warm.
  if (away && current.route && !objectionTo(current.route, conditions)) return current

  const tiers = aim.auto && (session.binding?.basis.tiers ?? inherited(session.layers, 'tiers')?.value)
  const ofAuto = tiers && aim.auto ? searchOrder[aim.auto.tier].flatMap((tier) => tiers[tier]) : []
  const { purse } = conditions
  const downgrades = purse ? chain.flatMap((other) => downgradesOf(spentFor(purse, other))) : []
  const wanted = distinctRoutes([route, ...chain, ...ofAuto, ...downgrades].map((other) => complete(catalog, other)))
  // An outage may be over in a minute, and is no reason to compact while another route has room.
  const roomy = firstUsable(wanted, { ...conditions, roomy: true })
  const usable = roomy.route && objectionTo(route, conditions) ? roomy : firstUsable(wanted, conditions)
  const instead = usable.route ?? lastResort(wanted, conditions, mishaps) ?? (away ? current.route : route)
  const others = usable.passedOver.filter((other) => !sameRoute(other.route, instead))
  const passedOver: PassedOver[] = [...(aim.standsInFor ? aim.passedOver : []), ...others]
  if (instead && !sameRoute(instead, route)) return standIn(aim, 'fallback', instead, rule.origin, passedOver)
  const error = aim.error && {
    ...aim.error,
    message: `${aim.error.message} Nor can a fallback be used: ${listed(others)}.`,
  }
  return {
    ...aim,
    passedOver: [...aim.passedOver, ...others],
    error,
    routedByHost: away ? undefined : aim.routedByHost,
  }
}

/** The decision for the next call, given the working one. */
export function detour(
  working: Decision,
  session: SessionState,
  catalog: Catalog | undefined,
  course: Course = { mishaps: [] },
  added?: Load,
): Decision {
  const { route, error } = working
  if (!route || (error && error.cause?.kind !== 'not-listed')) return working
  const conditions = (): Conditions => ({
    catalog,
    limits: limitsOf(session.layers, session.lineage !== undefined),
    load: totalLoad([session.context?.(), added]),
    switching: session.switching,
    rests: session.rests,
    purse: session.purse?.(),
  })
  const detouring = { ...course, session, catalog, conditions }
  // A model that has gone has no price to check.
  const aim = error ? working : withinBudget(working, route, detouring)
  const refused = aim.error !== error
  return refused || session.roles || !aim.route ? aim : aroundOutage(aim, aim.route, detouring)
}

const listed = (passedOver: readonly PassedOver[]): string => passedOver.map(describePassedOver).join('; ')

/** Each route that a turn has tried or passed over, and why it is of no use. Undefined if it had only the one. */
export function describeOutage({ decision, mishaps }: Course): string | undefined {
  const passedOver = decision?.passedOver.filter((other) => !decision.auto?.rejected.includes(other)) ?? []
  const routes = distinctRoutes([
    ...(decision?.standsInFor ? [decision.standsInFor] : []),
    ...[...mishaps, ...passedOver].map(({ route }) => route),
  ])
  if (routes.length < 2) return undefined
  const reasons = routes.flatMap((route) => {
    const mishap = mishaps.findLast((other) => sameRoute(other.route, route))
    // A provider that refuses a key may repeat part of it.
    if (mishap?.code === 'AUTH') return `${formatRoute(route)} (AUTH)`
    if (mishap) return `${formatRoute(route)} (${mishap.code}: ${mishap.message.slice(0, 200)})`
    return passedOver
      .filter((other) => sameRoute(other.route, route))
      .slice(0, 1)
      .map(describePassedOver)
  })
  return `No route could answer: ${reasons.join('; ')}.`
}
