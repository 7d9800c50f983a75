import * as z from 'zod/mini'
import type { PastDecision, Source } from './decision.ts'
import type { Task } from './demand.ts'
import { onceEach } from './input.ts'
import type { Route, Selection, Tiers } from './route.ts'
import type { Origin } from './scope.ts'

/** A session's identity. A reused ID has another creation time, so it is another session. */
export const SessionKey = z.strictObject({ id: z.string(), createdAt: z.int(), workspace: z.string() })
export type SessionKey = z.infer<typeof SessionKey>

/** An executor's ID derives from this, so it must never change. */
export const keyText = onceEach(({ id, createdAt, workspace }: SessionKey) =>
  JSON.stringify([id, createdAt, workspace]),
)

export interface Lineage {
  parent: SessionKey
  root: SessionKey
}

/** A selection, with the rule that made it and the layer that set that rule. */
export interface Rule {
  source: Source
  selection: Selection
  tiers?: Tiers
  origin?: Origin
}

/** What a session runs on when no choice, plan or parent overrides it. */
export interface Basis extends Rule {
  /** The subagent was given no route of its own, so `followParent` may move it. */
  inherits?: true
  /** The route was in real use although no adapter listed it, so the catalog is no judge of it. */
  unlisted?: true
}

export const RoleName = z.enum(['planner', 'executor'])
export type RoleName = z.infer<typeof RoleName>

/** Both routes and tool lists of a dedicated session, as they were when it was created. */
export type FrozenRoles = Record<RoleName, { route: Route; tools: string[] }>

/** What a planner, an executor or a specialist is held to, besides its route. Without `tools` it has them all. */
export interface Grant {
  name: string
  instructions?: string
  tools?: string[]
}

/** What the store keeps of a session: its latest decision, and what its next one starts from. */
export interface Binding extends PastDecision {
  basis: Basis
  lineage?: Lineage
  roles?: FrozenRoles
  specialist?: Grant
  /** How Auto rates the work, while plan mode chooses the route. */
  task?: Task
}

export const roleOf = ({ roles, lineage }: Pick<Binding, 'roles' | 'lineage'>): RoleName | undefined =>
  roles && (lineage ? 'executor' : 'planner')

/** Enough of an ID to tell sessions apart, and to name one in the CLI. */
export const shortId = (id: string): string => id.replace(/^session-/, '').slice(0, 8)
