import * as z from 'zod/mini'
import { complete } from './catalog.ts'
import { type Conditions, firstUsable, type Load, NO_ROOM, objectionTo, PassedOver, roomOn } from './checks.ts'
import { Demand, type Messages, rateDemand, Signal } from './demand.ts'
import { formatRoute } from './notation.ts'
import { Preference, Route, sameRoute, type Tier, tierNames, type Tiers } from './route.ts'

/** How Auto chose. It names signals, never the words that raised them. */
export const AutoReport = z.strictObject({
  preference: Preference,
  demand: Demand,
  signals: z.array(Signal),
  tier: z.enum(tierNames),
  rejected: z.array(PassedOver),
})
export type AutoReport = z.infer<typeof AutoReport>

/** What is known of a turn as it starts. */
export interface TurnInput extends Messages {
  /** What its own messages add to the context. */
  added: Load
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

interface AutoInput {
  preference: Preference
  tiers: Tiers | undefined
  turn: TurnInput | undefined
  previous: { route?: Route; auto?: AutoReport } | undefined
}

export function chooseAuto(
  input: AutoInput,
  conditions: Conditions,
  load: () => Load,
): { route?: Route; auto: AutoReport } {
  const { preference, tiers, turn, previous } = input
  const { catalog } = conditions
  const routesOf = (tier: Tier) => (tiers?.[tier] ?? []).map((route) => complete(catalog, route))
  const lists = (tier: Tier, route: Route | undefined) => routesOf(tier).some((listed) => sameRoute(listed, route))

  // Between turns the last choice stands while it can be used: it was made knowing the context's size and images.
  if (!turn && previous?.route && previous.auto?.preference === preference) {
    const { route, auto } = previous
    if (lists(auto.tier, route) && !objectionTo(route, conditions)) return { route, auto }
  }

  const { demand, signals } = rateDemand(turn ?? { text: '', toolFailures: 0 }, previous?.auto?.demand)
  const aim = tierFor[demand][preference]
  // Within its tier the route in use goes first: its cache is warm.
  const wanted = searchOrder[aim].flatMap((tier) =>
    previous?.route && lists(tier, previous.route) ? [previous.route, ...routesOf(tier)] : routesOf(tier),
  )
  const { route: usable, passedOver: rejected } = firstUsable(wanted, { ...conditions, load: load() })
  // If only size rules them all out, the largest is taken and DSH compacts.
  const [largest] = rejected
    .filter(({ route, why }) => why === 'too-small' && roomOn(route, conditions) !== NO_ROOM)
    .toSorted((a, b) => roomOn(b.route, conditions) - roomOn(a.route, conditions))
  const route = usable ?? largest?.route
  const tier = searchOrder[aim].find((candidate) => lists(candidate, route)) ?? aim
  return { route, auto: { preference, demand, signals, tier, rejected } }
}

export function describeAuto({ preference, demand, signals, tier, rejected }: AutoReport): string {
  const passed = rejected.map(({ route, why }) => `${formatRoute(route)} (${why})`).join(', ')
  return `Auto (${preference}): ${demand} demand (${signals.join(', ')}), ${tier} tier${passed && `; rejected ${passed}`}`
}
