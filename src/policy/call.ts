import { complete } from './catalog.ts'
import { type Conditions, objectionTo } from './checks.ts'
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
function sideCall({ purpose, route }: CallRequest, turn: Decision, conditions: Conditions): Decision {
  const follows =
    objectionTo(route, conditions) !== undefined ||
    (!turn.routedByHost && (purpose === 'compaction' || !sameModel(route, turn.route)))
  return follows
    ? { ...turn, route: turn.route ?? route, error: refusalOf(turn) }
    : { ...turn, route, error: undefined }
}

/** Decides one call, given how its session's turn is decided. No call leaves the limits, whoever chose its route. */
export function decideCall(call: CallRequest, turn: () => Decision, conditions: Conditions): Decision {
  const { purpose, configured } = call
  const route = complete(conditions.catalog, call.route)
  const ours = !configured && (purpose === 'compaction' || purpose === 'title')
  const decision: Decision =
    purpose === 'turn'
      ? turnCall(route, turn())
      : ours
        ? sideCall({ purpose, route }, turn(), conditions)
        : decidedBy('host', route)
  const error = decision.error ?? objectionTo(decision.route ?? route, { limits: conditions.limits })?.error
  return { ...decision, error }
}
