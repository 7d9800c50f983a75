import * as z from 'zod/mini'
import { RoleName, roleOf } from './binding.ts'
import { capture, captureRole } from './capture.ts'
import type { Catalog } from './catalog.ts'
import { decide } from './decide.ts'
import { Decision, PastDecision, pastDecision, undecided } from './decision.ts'
import { describeFailure, PolicyError } from './errors.ts'
import { Field } from './fields.ts'
import { fieldsWonBy, inherited, Layer, withoutModel } from './layers.ts'
import { formatRoute } from './notation.ts'
import type { SessionState } from './precedence.ts'
import { Route, sameRoute } from './route.ts'

/** The decision of a session's latest turn, or of its first if none has run. */
export const Explanation = z.extend(PastDecision, {
  sessionId: z.string(),
  workspace: z.string(),
  parentId: z.optional(z.string()),
  role: z.optional(RoleName),
  /** That turn is still under way. */
  running: z.optional(z.literal(true)),
  /** The preset of a session that has had no turn, which may still change. */
  preset: z.optional(z.string()),
  /** Present where the next turn will differ or be refused. */
  next: z.optional(Decision),
  /** What a subagent would get if it were spawned now. An executor can have none. */
  subagents: z.optional(Decision),
  /** What it would run on without a `model` of its own, if it has one. */
  withoutOwn: z.optional(Decision),
  /** Of a subagent: the route that it was first bound to, and whether `followParent` can move it. */
  original: z.optional(Route),
  canFollow: z.optional(z.boolean()),
  /** Nearest first, each with the fields that it wins. */
  layers: z.array(z.extend(Layer, { won: z.array(Field) })),
})
export type Explanation = z.infer<typeof Explanation>

/** A bound session can be explained even when it has no parent left to follow. */
function latestAndNext(session: SessionState, catalog: Catalog | undefined): [PastDecision, Decision] {
  try {
    const { decision, binding } = decide(session, catalog)
    return [session.binding ?? binding, decision]
  } catch (error) {
    if (!(error instanceof PolicyError) || !session.binding) throw error
    return [session.binding, { ...undecided(error.failure), source: 'follow' }]
  }
}

function newSubagent(parent: SessionState, parentRoute: Route | undefined, catalog: Catalog | undefined) {
  const { key, lineage, roles } = parent
  if ((roles && lineage) || !parentRoute) return undefined
  const layers = (lineage ? parent.layers.slice(1) : parent.layers).map(withoutModel)
  const child: SessionState = {
    key: { ...key, id: '' },
    layers,
    roles,
    lineage: { parent: key, root: lineage?.root ?? key },
    capture: roles ? captureRole(roles, 'executor') : capture({ layers, catalog, parentRoute }),
    parent: () => parent,
  }
  return decide(child, catalog).decision
}

export function explain(session: SessionState, catalog: Catalog | undefined): Explanation {
  const { key, layers, lineage, choice, binding } = session
  const [latest, next] = latestAndNext(session, catalog)
  const differs = next.error ?? (next.source !== latest.source || !sameRoute(next.route, latest.route))
  return {
    sessionId: key.id,
    workspace: key.workspace,
    parentId: lineage?.parent.id,
    role: roleOf(session),
    ...pastDecision(latest),
    next: differs ? next : undefined,
    running: session.running && true,
    subagents: newSubagent(session, session.running ?? next.route, catalog),
    withoutOwn: choice?.native === false ? latestAndNext({ ...session, choice: session.pick }, catalog)[1] : undefined,
    ...(lineage && {
      original: session.original?.(),
      canFollow: !choice && (binding?.basis ?? session.capture)?.inherits === true,
    }),
    layers: layers.map((layer) => ({ ...layer, won: fieldsWonBy(layer, layers) })),
  }
}

function describeDecision({ route, source, error }: Decision, why: string): string {
  const what = `${route ? formatRoute(route) : 'no route'} [${source}] ${why}.`
  return error ? `${what} ${describeFailure(error)}` : what
}

/** An explanation in a few lines of plain text. The last is about new subagents, if it can have any. */
export function summarize(explanation: Explanation): string[] {
  const { next, subagents, layers } = explanation
  const following = `"Follow the parent" is ${inherited(layers, 'followParent')?.value ? 'on' : 'off'}`
  const latest = describeDecision(explanation, explanation.reason)
  return [
    ...(next ? [`Next turn: ${describeDecision(next, next.reason)}`, `Last turn: ${latest}`] : [`Route: ${latest}`]),
    ...(subagents ? [`New subagents: ${describeDecision(subagents, following)}`] : []),
  ]
}
