import { complete } from './catalog.ts'
import { type Conditions, firstUsable, isMisfit, type Load, objectionTo } from './checks.ts'
import { decidedBy, type Decision, refusalOf, standIn } from './decision.ts'
import { failure } from './errors.ts'
import { formatRoute } from './notation.ts'
import type { Mishap } from './rests.ts'
import { type Route, sameModel, sameRoute } from './route.ts'

/** A model call that DSH is about to make. */
export interface CallRequest {
  /** `turn`, `title`, `compaction`, or whatever another plugin calls it. */
  purpose: string
  route: Route
  /** A title or compaction whose route the user configured. */
  configured?: boolean
  /** What a summary has to read, and the routes that have answered in its session, latest first. */
  summary?: { load: Load; answeredBy: Route[] }
  /** A summary that the host asks of the model that the session is leaving, since the new one has no room for the history. */
  forSwitch?: boolean
}

/** What a session's turn has been through, and each route that it has been decided on. */
export interface TurnSoFar {
  mishaps: readonly Mishap[]
  given: readonly Route[]
}

function turnCall(route: Route, turn: Decision, { mishaps, given }: TurnSoFar): Decision {
  if (refusalOf(turn)) return turn
  const asAsked = { ...turn, route, error: undefined }
  if (!turn.route || sameRoute(turn.route, route)) return asAsked
  // The request was built before the turn moved on, and some hosts cannot build it again.
  if (!turn.routedByHost && given.some((ours) => sameRoute(ours, route))) return turn
  // After a failure, another route is another plugin's failover.
  if (mishaps.length > 0 && turn.source !== 'role') return standIn(turn, 'fallback', route)
  if (turn.routedByHost) return asAsked
  const message =
    `This turn is bound to ${formatRoute(turn.route)}, but its request was changed to ${formatRoute(route)}. ` +
    'Disable the other plugin that routes this session.'
  return { ...turn, route, error: failure('ROUTE_MISMATCH', message) }
}

/**
 * DSH sends these calls to the route that was logged last, which may be a fork's parent's, or banned
 * since. They follow a route that we chose, and leave one that is unusable.
 */
function sideCall({ purpose, route, forSwitch }: CallRequest, turn: Decision, conditions: Conditions): Decision {
  const follows =
    objectionTo(route, conditions) !== undefined ||
    sameModel(route, turn.standsInFor) ||
    (!turn.routedByHost && !forSwitch && (purpose === 'compaction' || !sameModel(route, turn.route)))
  return follows
    ? { ...turn, route: turn.route ?? route, error: refusalOf(turn) }
    : { ...turn, route, error: undefined }
}

/** A summary that its route cannot hold goes to another route of the same session that can, or nowhere. */
function fitSummary(
  { summary, configured }: CallRequest,
  decision: Decision,
  others: Route[],
  conditions: Conditions,
): Decision {
  const { route } = decision
  if (!summary || !route || decision.error) return decision
  const loaded = { ...conditions, load: summary.load }
  const objection = objectionTo(route, loaded)
  if (!objection || !isMisfit(objection.why)) return decision
  const stands = configured
    ? []
    : [...others, ...summary.answeredBy].map((other) => complete(conditions.catalog, other))
  const { route: instead, passedOver } = firstUsable([route, ...stands], loaded)
  if (instead) return { ...decidedBy('host', instead), passedOver }
  const message = `No allowed route of this session can write its summary. ${objection.error.message} Pick a model that can, and compact again.`
  return { ...decision, passedOver, error: { ...objection.error, message } }
}

/** What DSH asks of a session's own model, beside its turns. */
const SIDE_CALLS = new Set(['compaction', 'title', 'auto-review', 'timeline-report'])

const isSideCall = ({ purpose }: CallRequest) => SIDE_CALLS.has(purpose)

function choose(call: CallRequest, turn: Decision, conditions: Conditions, soFar: TurnSoFar): Decision {
  const { purpose, route, configured } = call
  if (purpose === 'turn') return turnCall(route, turn, soFar)
  if (configured || !isSideCall(call)) return fitSummary(call, decidedBy('host', route), [], conditions)
  return fitSummary(call, sideCall(call, turn, conditions), [route, turn.route ?? route], conditions)
}

/**
 * Decides one call, given how its session's turn is decided. `detour` finds a title or a summary a route that is up
 * and within budget. No call leaves the limits or a budget, whoever chose its route.
 */
export function decideCall(
  call: CallRequest,
  turn: Decision,
  { purse, ...conditions }: Conditions,
  {
    detour = (decision) => decision,
    mishaps = [],
    given = [],
  }: Partial<TurnSoFar> & { detour?: (decision: Decision) => Decision } = {},
): Decision {
  const route = complete(conditions.catalog, call.route)
  const chosen = choose({ ...call, route }, turn, conditions, { mishaps, given })
  const decision = isSideCall(call) && !chosen.standsInFor ? detour(chosen) : chosen
  const error = decision.error ?? objectionTo(decision.route ?? route, { limits: conditions.limits, purse })?.error
  return { ...decision, error }
}
