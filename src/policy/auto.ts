import * as z from 'zod/mini'
import { type Catalog, checkAvailable, complete, findModel } from './catalog.ts'
import { Demand, type Messages, rateDemand, Signal } from './demand.ts'
import { checkRoute, type Limit } from './limits.ts'
import { formatRoute } from './notation.ts'
import { Preference, Route, sameRoute, type Tier, tierNames, type Tiers } from './route.ts'

const Rejection = z.strictObject({
  route: Route,
  why: z.enum(['unavailable', 'not-allowed', 'no-images', 'too-small']),
})
type Rejection = z.infer<typeof Rejection>

/** How Auto chose. It names signals, never the words that raised them. */
export const AutoReport = z.strictObject({
  preference: Preference,
  demand: Demand,
  signals: z.array(Signal),
  tier: z.enum(tierNames),
  rejected: z.array(Rejection),
})
export type AutoReport = z.infer<typeof AutoReport>

/** What is known of a turn as it starts. */
export interface TurnInput extends Messages {
  hasImages: boolean
  tokens: number
}

export const tierFor: Record<Demand, Record<Preference, Tier>> = {
  simple: { efficiency: 'light', balance: 'light', intelligence: 'standard' },
  routine: { efficiency: 'light', balance: 'standard', intelligence: 'strong' },
  complex: { efficiency: 'strong', balance: 'strong', intelligence: 'strong' },
}

/** The wanted tier, then the higher ones, then the lower ones. */
const searchOrder: Record<Tier, Tier[]> = {
  light: ['light', 'standard', 'strong'],
  standard: ['standard', 'strong', 'light'],
  strong: ['strong', 'standard', 'light'],
}

const NO_MESSAGES: TurnInput = { text: '', toolFailures: 0, hasImages: false, tokens: 0 }

interface AutoInput {
  preference: Preference
  tiers: Tiers | undefined
  turn: TurnInput | undefined
  previous: { route?: Route; auto?: AutoReport } | undefined
  catalog: Catalog | undefined
  limits: readonly Limit[]
}

export function chooseAuto(input: AutoInput): { route?: Route; auto: AutoReport } {
  const { preference, tiers, turn = NO_MESSAGES, previous, catalog, limits } = input
  const { demand, signals } = rateDemand(turn, previous?.auto?.demand)
  const wanted = tierFor[demand][preference]
  const rejected: Rejection[] = []
  const report = (tier: Tier): AutoReport => ({ preference, demand, signals, tier, rejected })
  const windowOf = (route: Route) => (catalog && findModel(catalog, route)?.contextWindow) ?? Infinity

  function objection(route: Route): Rejection['why'] | undefined {
    if (checkAvailable(catalog, route)) return 'unavailable'
    if (checkRoute(limits, route)) return 'not-allowed'
    if (turn.hasImages && catalog && !findModel(catalog, route)?.acceptsImages) return 'no-images'
    return turn.tokens > windowOf(route) ? 'too-small' : undefined
  }

  const routesOf = (tier: Tier) => (tiers?.[tier] ?? []).map((route) => complete(catalog, route))

  // Between turns the last choice stands while it can be used: it was made knowing the context's size and images.
  if (!input.turn && previous?.route && previous.auto?.preference === preference && !objection(previous.route)) {
    const { route, auto } = previous
    if (routesOf(auto.tier).some((listed) => sameRoute(listed, route))) return { route, auto }
  }

  let largest: { route: Route; tier: Tier } | undefined
  for (const tier of searchOrder[wanted]) {
    const routes = routesOf(tier)
    // The route in use goes first: its cache is warm.
    const warm = routes.filter((route) => sameRoute(route, previous?.route))
    for (const route of new Set([...warm, ...routes])) {
      const why = objection(route)
      if (!why) return { route, auto: report(tier) }
      if (!rejected.some((earlier) => sameRoute(earlier.route, route))) rejected.push({ route, why })
      if (why === 'too-small' && (!largest || windowOf(route) > windowOf(largest.route))) largest = { route, tier }
    }
  }
  return { route: largest?.route, auto: report(largest?.tier ?? wanted) }
}

export function describeAuto({ preference, demand, signals, tier, rejected }: AutoReport): string {
  const passed = rejected.map(({ route, why }) => `${formatRoute(route)} (${why})`).join(', ')
  return `Auto (${preference}): ${demand} demand (${signals.join(', ')}), ${tier} tier${passed && `; rejected ${passed}`}`
}
