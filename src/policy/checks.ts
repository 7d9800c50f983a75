import * as z from 'zod/mini'
import { type Catalog, checkListed, complete, findModel } from './catalog.ts'
import { type Failure, failure, PolicyError } from './errors.ts'
import { checkAllowed, type Limit } from './limits.ts'
import { formatRoute } from './notation.ts'
import { distinctRoutes, Route } from './route.ts'

/** What a call has to carry. */
export interface Load {
  tokens: number
  hasImages: boolean
}

/** What a route is checked against. Whatever is left out rules nothing out. */
export interface Conditions {
  catalog?: Catalog
  limits?: readonly Limit[]
  load?: Load
}

/** Why a route was not used. `locked` comes from no check: it marks a pick that a frozen role overrules. */
export const Why = z.enum(['unavailable', 'not-allowed', 'no-images', 'too-small', 'locked'])
export type Why = z.infer<typeof Why>

export const PassedOver = z.strictObject({ route: Route, why: Why })
export type PassedOver = z.infer<typeof PassedOver>

export const windowOf = (catalog: Catalog | undefined, route: Route): number =>
  (catalog && findModel(catalog, route)?.contextWindow) ?? Infinity

function checkImages(route: Route, { catalog, load }: Conditions): Failure | undefined {
  if (!catalog || !load?.hasImages || findModel(catalog, route)?.acceptsImages) return undefined
  return failure('NO_ELIGIBLE_MODEL', `The conversation holds an image, and ${formatRoute(route)} takes none.`)
}

function checkSize(route: Route, { catalog, load }: Conditions): Failure | undefined {
  const window = windowOf(catalog, route)
  if (!load || load.tokens <= window) return undefined
  const message = `The conversation is about ${load.tokens} tokens, and ${formatRoute(route)} holds ${window}.`
  return failure('NO_ELIGIBLE_MODEL', message)
}

/** Every check on a route, in the order in which they are made. */
const checks: [Why, (route: Route, conditions: Conditions) => Failure | undefined][] = [
  ['unavailable', (route, { catalog }) => checkListed(catalog, route)],
  ['not-allowed', (route, { catalog, limits = [] }) => checkAllowed(limits, complete(catalog, route))],
  ['no-images', checkImages],
  ['too-small', checkSize],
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
    passedOver.push({ route, why })
  }
  return { passedOver }
}
