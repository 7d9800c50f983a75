import * as z from 'zod/mini'
import { RoleName, roleOf, verdict } from './binding.ts'
import { capture, captureRole } from './capture.ts'
import type { Catalog } from './catalog.ts'
import { type Decision, decide } from './decision.ts'
import { describeFailure, Failure, PolicyError } from './errors.ts'
import { fieldsWonBy, inherited, Layer, withoutModel } from './layers.ts'
import { formatRoute } from './notation.ts'
import { Field } from './policy.ts'
import type { SessionState } from './precedence.ts'
import { type Route, sameRoute } from './route.ts'

export const Verdict = z.strictObject({ ...verdict, error: z.optional(Failure) })
export type Verdict = z.infer<typeof Verdict>

/** The route of a session's latest turn, or of its first if none has run. */
export const Explanation = z.strictObject({
  sessionId: z.string(),
  workspace: z.string(),
  parentId: z.optional(z.string()),
  role: z.optional(RoleName),
  ...verdict,
  /** Present where the next turn will differ or be refused. */
  next: z.optional(Verdict),
  /** What a subagent would get if it were spawned now. An executor can have none. */
  subagents: z.optional(Verdict),
  /** Nearest first, each with the fields that it wins. */
  layers: z.array(z.extend(Layer, { won: z.array(Field) })),
})
export type Explanation = z.infer<typeof Explanation>

function verdictOf({ binding, refusal }: Pick<Decision, 'binding' | 'refusal'>): Verdict {
  const { route, source, reason, origin, auto } = binding
  return { route, source, reason, origin, auto, error: refusal }
}

/** A bound session can be explained even when nothing can be decided for it. */
function upcoming(session: SessionState, catalog: Catalog | undefined): Verdict {
  try {
    return verdictOf(decide(session, catalog))
  } catch (error) {
    if (!(error instanceof PolicyError) || !session.binding) throw error
    return { source: 'follow', reason: error.message, error: error.failure }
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
  return verdictOf(decide(child, catalog))
}

export function explain(session: SessionState, catalog: Catalog | undefined): Explanation {
  const { key, binding, layers, lineage } = session
  const next = upcoming(session, catalog)
  const { error: _none, ...latest } = binding ? verdictOf({ binding }) : next
  const differs = next.error ?? (next.source !== latest.source || !sameRoute(next.route, latest.route))
  return {
    sessionId: key.id,
    workspace: key.workspace,
    parentId: lineage?.parent.id,
    role: roleOf(session),
    ...latest,
    next: differs ? next : undefined,
    subagents: newSubagent(session, next.route, catalog),
    layers: layers.map((layer) => ({ ...layer, won: fieldsWonBy(layer, layers) })),
  }
}

function describeVerdict({ route, source, error }: Verdict, why: string): string {
  const what = `${route ? formatRoute(route) : 'no route'} [${source}] ${why}.`
  return error ? `${what} ${describeFailure(error)}` : what
}

/** An explanation in a few lines of plain text. The last is about new subagents, if it can have any. */
export function summarize(explanation: Explanation): string[] {
  const { next, subagents, layers } = explanation
  const following = `followParent is ${inherited(layers, 'followParent')?.value ? 'on' : 'off'}`
  return [
    `Route: ${describeVerdict(explanation, explanation.reason)}`,
    ...(next ? [`Next turn: ${describeVerdict(next, next.reason)}`] : []),
    ...(subagents ? [`New subagents: ${describeVerdict(subagents, following)}`] : []),
  ]
}
