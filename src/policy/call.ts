import { complete } from './catalog.ts'
import { type Conditions, firstUsable, isMisfit, type Load, objectionTo } from './checks.ts'
import { decidedBy, type Decision, refusalOf } from './decision.ts'
import { failure } from './errors.ts'
import { formatRoute } from './notation.ts'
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
  /** A summary that the host needs before it switches model, since the new one has no room for the history. */
  beforeSwitch?: boolean
}

function turnCall(route: Route, turn: Decision): Decision {
  if (refusalOf(turn)) return turn
  if (turn.routedByHost || !turn.route || sameRoute(turn.route, route)) return { ...turn, route, error: undefined }
  const message =
    `This turn is bound to ${formatRoute(turn.route)}, but its request was changed to ${formatRoute(route)}. ` +
    'Disable the other plugin that routes this session.'
  return { ...turn, route, error: failure('ROUTE_MISMATCH', message) }
}

/**
 * DSH sends compaction and titles to the route that was logged last, which may be a fork's parent's, or banned
 * since. They follow a route that we chose, and leave one that is unusable.
 */
function sideCall({ purpose, route, beforeSwitch }: CallRequest, turn: Decision, conditions: Conditions): Decision {
  const follows =
    objectionTo(route, conditions) !== undefined ||
    (!turn.routedByHost && !beforeSwitch && (purpose === 'compaction' || !sameModel(route, turn.route)))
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

function choose(call: CallRequest, turn: () => Decision, conditions: Conditions): Decision {
  const { purpose, route, configured } = call
  if (purpose === 'turn') return turnCall(route, turn())
  if (configured || (purpose !== 'compaction' && purpose !== 'title'))
    return fitSummary(call, decidedBy('host', route), [], conditions)
  const decided = turn()
  return fitSummary(call, sideCall(call, decided, conditions), [route, decided.route ?? route], conditions)
}

/** Decides one call, given how its session's turn is decided. No call leaves the limits, whoever chose its route. */
export function decideCall(call: CallRequest, turn: () => Decision, conditions: Conditions): Decision {
  const route = complete(conditions.catalog, call.route)
  const decision = choose({ ...call, route }, turn, conditions)
  const error = decision.error ?? objectionTo(decision.route ?? route, { limits: conditions.limits })?.error
  return { ...decision, error }
}
