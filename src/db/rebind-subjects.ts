import type { SessionKey } from '../policy/binding.ts'
import type { HostFacts } from '../policy/conflicts.ts'
import type { Field } from '../policy/fields.ts'
import { type Layer, sharedLayers } from '../policy/layers.ts'
import { limitAgainst, limitsOf } from '../policy/limits.ts'
import { changedFields } from '../policy/policy.ts'
import {
  mergeResults,
  type Move,
  moves,
  rebindPolicy,
  type RebindResult,
  rebindSession,
  type Stay,
} from '../policy/rebind.ts'
import { conflictsOf } from './conflicts.ts'
import { append, type Facts, readFacts, unlessTooNew } from './facts.ts'
import { readLayer, readLayers, type Target } from './layers.ts'
import { appendPolicy } from './policies.ts'
import type { Transaction } from './transaction.ts'

/** What a move means for some subjects. Given the rebind's request ID, it also makes it so. */
export function moveSubjects(
  tx: Transaction,
  keys: SessionKey[],
  move: Move,
  host: HostFacts,
  requestId?: string,
): RebindResult {
  const layersByFolder = new Map<string, Layer[]>()

  /** The limit that keeps work of this target off the new route, if one does. */
  function obstacle(target: Target, forSubagents: boolean): Stay['limit'] | undefined {
    // Limits are saved for folders, so the sessions of one folder share theirs.
    const folders = JSON.stringify([target.key.workspace, target.root?.workspace])
    const layers = layersByFolder.get(folders) ?? sharedLayers(readLayers(tx, target))
    layersByFolder.set(folders, layers)
    const limit = limitAgainst(limitsOf(layers, forSubagents), move.to)
    return limit && { field: limit.field, origin: limit.origin }
  }

  const staying = (limit: Stay['limit'], what: Partial<Stay>) => ({
    stays: [{ limit, subagents: 0, roots: 0, rules: [], ...what }],
  })

  function moveRules(target: Target, isSubagent: boolean): Partial<RebindResult>[] {
    const { scope, policy } = readLayer(tx, target.key)
    const kept = new Map<Field, Stay['limit']>()
    const set = rebindPolicy(policy, move, ({ field, forSubagents }) => {
      const limit = obstacle(target, forSubagents || isSubagent)
      if (limit) kept.set(field, limit)
      return !limit
    })
    const stays = [...kept].map(([field, limit]) => staying(limit, { rules: [{ scope, fields: [field] }] }))
    const fields = changedFields(set)
    if (fields.length === 0) return stays
    const conflicts = scope.kind === 'session' ? [] : conflictsOf(tx, target, set, host)
    const blocked = conflicts.map((conflict) => ({ scope: conflict.scope, fields: [conflict.field] }))
    if (requestId) appendPolicy(tx, target.key, set, { rebind: requestId })
    return [{ rules: [{ scope, fields }], blocked }, ...stays]
  }

  function moveSession(target: Target, { binding, pick }: Facts): Partial<RebindResult> {
    const { key, root } = target
    const roles = binding?.body.roles
    if (roles)
      return { dedicated: !root && Object.values(roles).some(({ route }) => moves(move, route)) ? [key.id] : [] }
    const moved = binding && rebindSession(binding.body, move)
    const picked = pick && moves(move, pick.body.route) ? { ...pick.body, route: move.to } : undefined
    if (!moved && !picked) return {}
    const one = root ? { subagents: 1 } : { roots: 1 }
    const limit = obstacle(target, root !== undefined)
    if (limit) return staying(limit, one)
    if (requestId && moved) append(tx, key, 'binding', moved)
    if (requestId && picked) append(tx, key, 'pick', picked)
    return one
  }

  function moveSubject(key: SessionKey): Partial<RebindResult>[] {
    const facts = readFacts(tx, key)
    const target = { key, root: facts.binding?.body.lineage?.root }
    return [...(facts.policy ? moveRules(target, target.root !== undefined) : []), moveSession(target, facts)]
  }

  return mergeResults(keys.flatMap((key) => unlessTooNew(() => moveSubject(key)) ?? []))
}
