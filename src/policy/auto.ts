import * as z from 'zod/mini'
import { complete } from './catalog.ts'
import {
  type Conditions,
  describePassedOver,
  firstUsable,
  type Load,
  NO_ROOM,
  objectionTo,
  PassedOver,
  roomOn,
} from './checks.ts'
import { rateTask } from './demand-rating.ts'
import { Demand, Signal, type Task } from './demand.ts'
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

/** What the run itself has shown: the lowest tier that will do, and the signal that asks for more than the words did. */
export interface Floor {
  tier: Tier
  signal?: Extract<Signal, 'tool-failures' | 'repeated-calls'>
}

/** What is known of a turn as it is decided. */
export interface TurnInput {
  /** What the user or the parent wrote. Empty for a turn that a report or a notice opened. */
  text: string
  /** Tool calls that failed in a row at the end of the previous turn. */
  toolFailures: number
  /** What its own messages add to the context. */
  added?: Load
  floor?: Floor
}

export const tierFor: Record<Demand, Record<Preference, Tier>> = {
  simple: { efficiency: 'light', balance: 'light', intelligence: 'standard' },
  routine: { efficiency: 'light', balance: 'standard', intelligence: 'strong' },
  complex: { efficiency: 'strong', balance: 'strong', intelligence: 'strong' },
}

/** The wanted tier, then the higher ones, then the lower ones. */
export const searchOrder: Record<Tier, Tier[]> = {
  light: ['light', 'standard', 'strong'],
  standard: ['standard', 'strong', 'light'],
  strong: ['strong', 'standard', 'light'],
}

const FAILURES_BEFORE_TURN = 3

const higher = <T>(order: readonly T[], ...values: (T | undefined)[]) =>
  order.findLast((value) => values.includes(value))

/** What the session has been doing. `task` is there while another rule, such as plan mode's, chooses the route. */
interface Previous {
  route?: Route
  auto?: AutoReport
  task?: Task
}

/** The task's demand, from its words and from how the run has gone, and the tier to aim for. */
function assess(
  preference: Preference,
  turn: TurnInput | undefined,
  previous: Previous | undefined,
): Task & { aim: Tier } {
  const earlier = previous?.auto ?? previous?.task
  const asked = rateTask(turn?.text ?? '', earlier)
  // What is said in the middle of a turn adds to its task, and cannot replace it with a smaller one.
  const lesser = turn?.floor && earlier && higher(Demand.options, asked.demand, earlier.demand) !== asked.demand
  const rated = lesser ? rateTask('', earlier) : asked
  const failedBefore = (turn?.toolFailures ?? 0) >= FAILURES_BEFORE_TURN
  const { tier: floor, signal = failedBefore ? 'tool-failures' : undefined } = turn?.floor ?? {}
  const failedAt = rated.demand === 'simple' ? (earlier?.demand ?? 'simple') : rated.demand
  const raised = (floor ? floor === 'strong' : failedAt !== 'simple') ? 'complex' : 'routine'
  const demand = higher(Demand.options, rated.demand, signal && raised) ?? rated.demand
  const signals = [...new Set(signal ? [...rated.signals, signal] : rated.signals)]
  // A tier that the task has struggled up to is kept for as long as the task is.
  const struggled =
    rated.continues && rated.signals.some((raiser) => raiser === 'tool-failures' || raiser === 'repeated-calls')
  const usual = tierFor[demand][preference]
  return {
    demand,
    signals,
    aim: higher(tierNames, usual, floor, struggled ? previous?.auto?.tier : undefined) ?? usual,
  }
}

interface AutoInput {
  preference: Preference
  tiers: Tiers | undefined
  turn: TurnInput | undefined
  previous: Previous | undefined
}

export function chooseAuto(
  input: AutoInput,
  conditions: Conditions,
  load: () => Load,
): { route?: Route; auto: AutoReport } {
  const { preference, tiers, turn, previous } = input
  const routesOf = (tier: Tier) => (tiers?.[tier] ?? []).map((route) => complete(conditions.catalog, route))
  const lists = (tier: Tier, route: Route | undefined) => routesOf(tier).some((listed) => sameRoute(listed, route))

  // Between turns the last choice stands while it can be used: it was made knowing the context's size and images.
  if (!turn && previous?.route && previous.auto?.preference === preference) {
    const { route, auto } = previous
    if (lists(auto.tier, route) && !objectionTo(route, conditions)) return { route, auto }
  }

  const { demand, signals, aim } = assess(preference, turn, previous)
  // Within a turn Auto never goes below the tier that it is on.
  const lowest = turn?.floor && previous?.auto ? tierNames.indexOf(previous.auto.tier) : 0
  const order = searchOrder[aim].filter((tier) => tierNames.indexOf(tier) >= lowest)
  // Within its tier the route in use goes first: its cache is warm.
  const wanted = order.flatMap((tier) =>
    previous?.route && lists(tier, previous.route) ? [previous.route, ...routesOf(tier)] : routesOf(tier),
  )
  const loaded = { ...conditions, load: load(), roomy: true }
  const { route: usable, passedOver } = firstUsable(wanted, loaded)
  // If only size rules them all out, the largest is taken and DSH compacts. One without a price is refused for that.
  const [largest] = passedOver
    .filter(({ route, why }) => why === 'too-small' && roomOn(route, loaded) !== NO_ROOM)
    .toSorted((a, b) => roomOn(b.route, loaded) - roomOn(a.route, loaded))
  const route = usable ?? (largest ?? passedOver.find(({ why }) => why === 'unpriced'))?.route
  const tier = order.find((candidate) => lists(candidate, route)) ?? aim
  const rejected = passedOver.filter((other) => other.route !== route)
  return { route, auto: { preference, demand, signals, tier, rejected } }
}

export function describeAuto({ preference, demand, signals, tier, rejected }: AutoReport): string {
  const passed = rejected.map(describePassedOver).join(', ')
  return `Auto (${preference}): ${demand} demand (${signals.join(', ')}), ${tier} tier${passed && `; rejected ${passed}`}`
}
