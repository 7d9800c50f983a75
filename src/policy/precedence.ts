import {
  type Basis,
  type Binding,
  type FrozenRoles,
  type Grant,
  keyText,
  type Lineage,
  type Rule,
  type SessionKey,
} from './binding.ts'
import type { Load, Switching } from './checks.ts'
import type { Decision } from './decision.ts'
import { policyError } from './errors.ts'
import { inherited, type Layer, sharedLayers } from './layers.ts'
import type { Rest } from './rests.ts'
import { isAuto, isRoute, matches, type Route, sameModel, type Selection } from './route.ts'
import type { Purse } from './spending.ts'

/** The user's latest choice for one session: a pick in DSH's own picker, or the session's `model`. */
export interface Choice {
  selection: Selection
  at: number
  native: boolean
}

/** Everything about a session that bears on its route. */
export interface SessionState {
  key: SessionKey
  layers: Layer[]
  /** Present on subagents only. */
  lineage?: Lineage
  roles?: FrozenRoles
  specialist?: Grant
  binding?: Binding
  boundAt?: number
  /** What a subagent, a planner or a fork that has no binding yet is about to be bound to. */
  capture?: Basis
  choice?: Choice
  /** Its latest pick in DSH's picker, which is the choice unless its `model` came later. */
  pick?: Choice
  /** The decision for the latest call of a turn that is still running. */
  running?: Decision
  /** What a subagent was first bound to. */
  original?: () => Route | undefined
  /** The route that DSH would use if left alone. */
  hostRoute?: Route
  /** Set if that is only left over from the log: since when, or `Infinity` if DSH would go on working it out anew. */
  leftOverSince?: number
  /** The route that it had before its last request, if that was made in plan mode. */
  beforePlan?: Route
  /** No request was ever sent, and its creator named no route. */
  blank?: boolean
  /** When it entered plan mode. This, `context` and `parent` cost a look-up, so they are asked only if a rule needs them. */
  planningSince?: () => number | undefined
  /** What its context holds. Only a running host can tell. */
  context?: () => Load | undefined
  switching?: Switching
  /** The routes that are down, as far as this process knows. */
  rests?: readonly Rest[]
  /** Undefined if no budget applies. */
  purse?: () => Purse | undefined
  /** The fallbacks and downgrades that have taken its calls. DSH goes by the last request, and would stay on one. */
  standIns?: () => Route[]
  /** The session that an ordinary fork was copied from, unless a choice has been made in that one since. */
  forkedFrom?: () => SessionState | undefined
  parent(): SessionState | undefined
}

/** Auto takes today's tiers, unless the rule brought its own. */
function withTiers(rule: Rule, { layers }: SessionState): Rule {
  return isAuto(rule.selection) ? { ...rule, tiers: rule.tiers ?? inherited(layers, 'tiers')?.value } : rule
}

/** The session with no plan mode: what a subagent or a fork takes from it. */
export const atWork = (session: SessionState): SessionState => ({ ...session, planningSince: undefined })

export const isStandIn = ({ standIns }: SessionState, route: Route | undefined): boolean =>
  standIns?.().some((other) => sameModel(other, route)) === true

/**
 * DSH's own route for a root. DSH goes by the last request, which was not its choice if a fork copied it from plan mode,
 * if a stand-in made it, or if the session has been given back to DSH since.
 */
function routeOfHost(session: SessionState): Route | undefined {
  const { binding, boundAt = 0, beforePlan, hostRoute, leftOverSince, layers } = session
  if (!hostRoute) return binding?.route
  const plan = !binding && beforePlan && inherited(layers, 'planMode')?.value
  if (isRoute(plan) && matches(plan, hostRoute)) return beforePlan
  if (binding?.source !== 'host' || leftOverSince === undefined) return hostRoute
  const away = !sameModel(binding.route, hostRoute) && isStandIn(session, hostRoute)
  return away || boundAt > leftOverSince ? binding.route : hostRoute
}

const stoodIn = (session: SessionState | undefined, route: Route | undefined): boolean =>
  session !== undefined && (isStandIn(session, route) || stoodIn(session.forkedFrom?.(), route))

/**
 * DSH gives a fork the route of the last request. If Auto chose that, or it only stood in, the fork is bound as it is
 * created to what its original works on.
 */
export function forkBasis(fork: SessionState): Basis | undefined {
  const original = fork.forkedFrom?.()
  if (!original?.binding || original.roles) return undefined
  const { source, selection, origin } = precedence(atWork(original)).rule
  if (isAuto(selection)) return withTiers({ source, selection, origin }, fork)
  return stoodIn(original, routeOfHost(fork)) ? { source: 'host', selection } : undefined
}

function basisOf(session: SessionState): Basis | undefined {
  const { binding, capture, lineage } = session
  if (lineage) return binding?.basis ?? capture
  // A root that DSH routes has no basis to keep: it goes wherever DSH takes it.
  if (binding && binding.source !== 'host') return binding.basis
  if (capture) return capture
  const rule = !binding && session.blank ? inherited(sharedLayers(session.layers), 'model') : undefined
  if (rule) return withTiers({ source: 'default', selection: rule.value, origin: rule.origin }, session)
  const selection = routeOfHost(session)
  return selection && { source: 'host', selection }
}

function planRule({ layers, choice, planningSince }: SessionState): Rule | undefined {
  const plan = inherited(layers, 'planMode')
  if (!plan || plan.value === 'off') return undefined
  const since = planningSince?.()
  if (since === undefined || (choice && choice.at >= since)) return undefined
  return { source: 'plan', selection: plan.value, origin: plan.origin }
}

function followRule(session: SessionState, visited: Set<string>): Rule | undefined {
  const follow = inherited(session.layers, 'followParent')
  if (!follow?.value) return undefined
  const parent = session.parent()
  if (!parent || !basisOf(parent)) {
    throw policyError(
      'PARENT_UNAVAILABLE',
      `Subagent ${session.key.id} follows its parent, which has no live or stored selection. ` +
        'Open the parent, turn off "Follow the parent", or give the subagent its own model.',
    )
  }
  const { selection, tiers } = precedence(atWork(parent), visited).rule
  return { source: 'follow', selection, tiers, origin: follow.origin }
}

export const lineageCycle = (id: string) =>
  policyError(
    'LINEAGE_INVALID',
    `Session ${id} is its own ancestor. Turn off "Follow the parent", or start a new subagent.`,
  )

/** The first rule that matches, and the basis beneath it. */
export function precedence(session: SessionState, visited = new Set<string>()): { rule: Rule; basis: Basis } {
  const { key, lineage, choice, layers } = session
  if (visited.has(keyText(key))) throw lineageCycle(key.id)
  visited.add(keyText(key))

  const basis = basisOf(session)
  if (!basis) throw policyError('MODEL_UNAVAILABLE', `Session ${key.id} has no route yet. Pick a model for it.`)
  if (session.roles) return { rule: basis, basis }

  const own = choice && withTiers({ source: 'own', selection: choice.selection }, session)
  if (lineage)
    return { rule: own ?? (basis.inherits && followRule(session, visited)) ?? withTiers(basis, session), basis }
  // A root on Auto tracks edits to the tiers; those it started with serve only if the tiers are cleared.
  const started = isAuto(basis.selection)
    ? { ...basis, tiers: inherited(layers, 'tiers')?.value ?? basis.tiers }
    : basis
  return { rule: planRule(session) ?? own ?? started, basis }
}
