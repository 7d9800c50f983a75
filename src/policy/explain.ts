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
import { type Route, sameRoute } from './route.ts'

/** The decision of a session's latest turn, or of its first if none has run. */
export const Explanation = z.extend(PastDecision, {
  sessionId: z.string(),
  workspace: z.string(),
  parentId: z.optional(z.string()),
  role: z.optional(RoleName),
  /** Present where the next turn will differ or be refused. */
  next: z.optional(Decision),
  /** What a subagent would get if it were spawned now. An executor can have none. */
  subagents: z.optional(Decision),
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
  const { key, layers, lineage } = session
  const [latest, next] = latestAndNext(session, catalog)
  const differs = next.error ?? (next.source !== latest.source || !sameRoute(next.route, latest.route))
  return {
    sessionId: key.id,
    workspace: key.workspace,
    parentId: lineage?.parent.id,
    role: roleOf(session),
    ...pastDecision(latest),
    next: differs ? next : undefined,
    subagents: newSubagent(session, next.route, catalog),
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
  const following = `followParent is ${inherited(layers, 'followParent')?.value ? 'on' : 'off'}`
  return [
    `Route: ${describeDecision(explanation, explanation.reason)}`,
    ...(next ? [`Next turn: ${describeDecision(next, next.reason)}`] : []),
    ...(subagents ? [`New subagents: ${describeDecision(subagents, following)}`] : []),
  ]
}
