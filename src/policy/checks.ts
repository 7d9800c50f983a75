import * as z from 'zod/mini'
import { timeOf } from './calendar.ts'
import { type Catalog, checkListed, complete, findModel } from './catalog.ts'
import { failure, PolicyError } from './errors.ts'
import type { Failure } from './failure.ts'
import { checkAllowed, type Limit } from './limits.ts'
import { formatRoute } from './notation.ts'
import { type Mishap, type Rest, restOn } from './rests.ts'
import { distinctRoutes, Route, sameModel } from './route.ts'
import { checkBudget, checkPriced, type Purse } from './spending.ts'

/** What a call has to carry. */
export interface Load {
  tokens: number
  hasImages: boolean
}

export const totalLoad = (loads: (Load | undefined)[]): Load => ({
  tokens: loads.reduce((sum, load) => sum + (load?.tokens ?? 0), 0),
  hasImages: loads.some((load) => load?.hasImages),
})

/** Newer hosts compact by a budget of their own, and the newest check a change of model against it. */
export interface Switching {
  /** The size of history that the host compacts on a route, if its budget says. */
  compactsAt(route: Route): number | undefined
  /** The route of the session's last request, if the host checks a change from it. */
  from?: Route
  /** The most tokens that the host will move to a route without compacting them, or `NO_ROOM` if it never switches to it. */
  room(route: Route): number
}

export const NO_ROOM = -1

/** What a route is checked against. Whatever is left out rules nothing out. */
export interface Conditions {
  catalog?: Catalog
  limits?: readonly Limit[]
  load?: Load
  switching?: Switching
  /** The route must have so much room that DSH will not compact on it soon. */
  roomy?: boolean
  /** Its cost budgets need a price. With `purse`, its budgets must also have something left. */
  priced?: Purse
  purse?: Purse
  rests?: readonly Rest[]
  /** Calls of this turn that a route would not take. */
  rejected?: readonly Mishap[]
}

/**
 * Why a route was not used. Two come from no check: `locked` marks a pick that a frozen role overrules, and `no-way-back`
 * a passing route from which the host would not switch to the working one again.
 */
export const Why = z.enum([
  'unavailable',
  'not-allowed',
  'no-images',
  'too-small',
  'unpriced',
  'over-budget',
  'rejected',
  'resting',
  'locked',
  'no-way-back',
])
export type Why = z.infer<typeof Why>

/** The route works, but not for this conversation. */
export const isMisfit = (why: Why): boolean => why === 'too-small' || why === 'no-images'

/** Of a route that has failed, `code` is DSH's code for that, and `until` the end of its rest. */
export const PassedOver = z.strictObject({
  route: Route,
  why: Why,
  code: z.optional(z.string()),
  until: z.optional(z.number()),
})
export type PassedOver = z.infer<typeof PassedOver>

export const describePassedOver = ({ route, why, code, until }: PassedOver): string =>
  `${formatRoute(route)} (${why}${code ? ` after ${code}` : ''}${until ? `, until ${timeOf(until)}` : ''})`

/** Unless its budget says otherwise, DSH compacts at this share of the window of the model that it used last. */
const COMPACTS_AT = 0.8
/** One more step can add much. */
const SHORT_OF_THAT = 7 / 8

/** The most tokens that a route can take on. */
export function roomOn(route: Route, { catalog, switching, roomy }: Conditions): number {
  const window = (catalog && findModel(catalog, route)?.contextWindow) ?? Infinity
  const room = roomy ? Math.floor(SHORT_OF_THAT * (switching?.compactsAt(route) ?? COMPACTS_AT * window)) : window
  return switching?.from && !sameModel(switching.from, route) ? Math.min(room, switching.room(route)) : room
}

function checkImages(route: Route, { catalog, load }: Conditions): Failure | undefined {
  if (!catalog || !load?.hasImages || findModel(catalog, route)?.acceptsImages) return undefined
  return failure('NO_ELIGIBLE_MODEL', `The conversation holds an image, and ${formatRoute(route)} takes none.`, {
    kind: 'misfit',
    route,
    why: 'no-images',
  })
}

function checkSize(route: Route, conditions: Conditions): Failure | undefined {
  const [tokens, room] = [conditions.load?.tokens ?? 0, roomOn(route, conditions)]
  if (tokens <= room) return undefined
  const message =
    room === NO_ROOM
      ? `DSH will not switch a conversation to ${formatRoute(route)}: its context is too small for DSH's compaction settings. Use it in a new session.`
      : `The conversation is about ${tokens} tokens, and ${formatRoute(route)} holds ${room}.`
  return failure('NO_ELIGIBLE_MODEL', message, {
    kind: 'misfit',
    route,
    why: room === NO_ROOM ? 'no-switch' : 'too-small',
  })
}

const down = (route: Route, { code }: { code: string }) =>
  failure('MODEL_UNAVAILABLE', `${formatRoute(route)} failed with ${code}.`)

function checkNotRejected(route: Route, { rejected = [] }: Conditions): Failure | undefined {
  const mishap = rejected.find((other) => sameModel(other.route, route))
  return mishap && down(route, mishap)
}

function checkNotResting(route: Route, { rests = [] }: Conditions): Failure | undefined {
  const rest = restOn(rests, route)
  return rest && down(route, rest)
}

/** Every check on a route, in the order in which they are made. */
const checks: [Why, (route: Route, conditions: Conditions) => Failure | undefined][] = [
  ['unavailable', (route, { catalog }) => checkListed(catalog, route)],
  ['not-allowed', (route, { catalog, limits = [] }) => checkAllowed(limits, complete(catalog, route))],
  ['no-images', checkImages],
  ['too-small', checkSize],
  ['unpriced', (route, { purse, priced = purse }) => checkPriced(priced, route)],
  ['over-budget', (route, { purse }) => checkBudget(purse, route)],
  ['rejected', checkNotRejected],
  ['resting', checkNotResting],
]

/** The first check that the route fails. */
export function objectionTo(route: Route, conditions: Conditions): { why: Why; error: Failure } | undefined {
  for (const [why, check] of checks) {
    const error = check(route, conditions)
    if (error) return { why, error }
  }
  return undefined
}

export function assertUsable(route: Route, conditions: Conditions): void {
  const objection = objectionTo(route, conditions)
  if (objection) throw new PolicyError(objection.error)
}

/** Answers "if not this route, then which?": the first of the wanted routes that passes every check. */
export function firstUsable(wanted: Route[], conditions: Conditions): { route?: Route; passedOver: PassedOver[] } {
  const passedOver: PassedOver[] = []
  for (const route of distinctRoutes(wanted)) {
    const why = objectionTo(route, conditions)?.why
    if (!why) return { route, passedOver }
    const rest = why === 'resting' ? restOn(conditions.rests ?? [], route) : undefined
    passedOver.push({ route, why, ...(rest && { code: rest.code, until: rest.until }) })
  }
  return { passedOver }
}
