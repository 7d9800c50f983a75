import type { Value } from '../policy/api.ts'
import { keyText, type SessionKey } from '../policy/binding.ts'
import { type Layer, withoutModel } from '../policy/layers.ts'
import { type Limit, limitsOf } from '../policy/limits.ts'
import { applyChanges, changedFields, type Changes, narrowingPart } from '../policy/policy.ts'
import type { Scope } from '../policy/scope.ts'
import { folderSubject, GLOBAL, readFacts, unlessTooNew } from './facts.ts'
import { foldersCovering } from './folders/covering.ts'
import { arrivedPolicy } from './folders/moves.ts'
import { isFolder, workspaceKey } from './folders/paths.ts'
import { build, query } from './query.ts'
import type { Transaction } from './transaction.ts'

/** A scope as the store knows it. A subagent's names its root too. */
export interface Target {
  key: SessionKey
  root?: SessionKey
}

export const sharedTarget = (scope: Exclude<Scope, { kind: 'session' }>): Target => ({
  key: scope.kind === 'global' ? GLOBAL : folderSubject(workspaceKey(scope.path)),
})

export const scopeOf = ({ id, workspace }: SessionKey): Scope =>
  id ? { kind: 'session', sessionId: id } : workspace ? { kind: 'workspace', path: workspace } : { kind: 'global' }

/** A subject's own layer. A later pick in DSH's picker has ended its `model`, and a folder may have brought a rule. */
export function readLayer(tx: Transaction, key: SessionKey, { policy, pick } = readFacts(tx, key)): Layer {
  const scope = scopeOf(key)
  const arrived = scope.kind === 'workspace' ? arrivedPolicy(tx, scope.path) : undefined
  const layer = { scope, revision: policy?.revision ?? 0, policy: arrived ?? policy?.body.policy ?? {} }
  return pick && pick.body.policyRevision >= (policy?.body.changed.model?.revision ?? 0) ? withoutModel(layer) : layer
}

/** A save that has not been made, to be read as if it had. */
export interface Supposed {
  key: SessionKey
  set: Changes
}

function supposedLayer(tx: Transaction, key: SessionKey, supposed: Supposed | undefined): Layer {
  const layer = readLayer(tx, key)
  const changes = supposed && keyText(supposed.key) === keyText(key)
  return changes ? { ...layer, policy: applyChanges(layer.policy, supposed.set) } : layer
}

/** What a target inherits from, nearest first: its root, this process, the folders whose rules cover it, and the global scope. */
export function layersAbove(tx: Transaction, { key, root }: Target, supposed?: Supposed): Layer[] {
  const ofProcess = tx.options.processLayers?.() ?? []
  if (!key.id && !key.workspace) return ofProcess
  const covering = ({ workspace }: SessionKey) => (workspace ? foldersCovering(tx, workspace) : [])
  const own = covering(key).filter(({ path }) => key.id || path !== key.workspace)
  // A subagent that works in another folder is still under the rules of its root's.
  const roots = root && root.workspace !== key.workspace ? covering(root) : []
  const folders = [...own.filter(({ path }) => !roots.some((other) => other.path === path)), ...roots]
  return [
    ...(root ? [withoutModel(readLayer(tx, root))] : []),
    ...ofProcess,
    ...folders.flatMap(({ path, limitsOnly }) => {
      const layer = supposedLayer(tx, folderSubject(path), supposed)
      if (layer.revision === 0 && changedFields(layer.policy).length === 0) return []
      return limitsOnly ? { ...layer, policy: narrowingPart(layer.policy) } : layer
    }),
    supposedLayer(tx, GLOBAL, supposed),
  ]
}

export const readLayers = (tx: Transaction, target: Target, supposed?: Supposed): Layer[] => [
  supposedLayer(tx, target.key, supposed),
  ...layersAbove(tx, target, supposed),
]

export const viewPolicy = (tx: Transaction, target: Target): Value<'view'> => ({
  ...readLayer(tx, target.key),
  above: layersAbove(tx, target),
})

const nextFolder = query((args: { after: string }) =>
  build
    .selectFrom('facts')
    .select('workspace')
    .where('session_id', '=', '')
    .where('created_at', '=', 0)
    .where('workspace', '>', args.after)
    .orderBy('workspace')
    .limit(1),
)

/** Every folder that has rules. An orphaned one's folder is gone. */
export function ruledFolders(tx: Transaction): { path: string; orphaned: boolean }[] {
  const folders = []
  for (let row = tx.first(nextFolder, { after: '' }); row; row = tx.first(nextFolder, { after: row.workspace })) {
    const path = row.workspace
    const facts = unlessTooNew(() => readFacts(tx, folderSubject(path)))
    if (!facts || Object.keys(facts.policy?.body.policy ?? {}).length > 0)
      folders.push({ path, orphaned: !isFolder(path) })
  }
  return folders
}

/** The global scope, and every folder that exists and has rules. */
export const sharedTargets = (tx: Transaction): Target[] => [
  { key: GLOBAL },
  ...ruledFolders(tx).flatMap(({ path, orphaned }) => (orphaned ? [] : { key: folderSubject(path) })),
]

/** Every limit in the store, those of folders that are gone too: such a folder may only have moved. */
export function limitsSavedIn(tx: Transaction): (Limit & { scope: Scope })[] {
  const keys = [GLOBAL, ...ruledFolders(tx).map(({ path }) => folderSubject(path))]
  const layers = keys.flatMap((key) => unlessTooNew(() => readLayer(tx, key)) ?? [])
  return layers.flatMap((layer) => limitsOf([layer], true).map((limit) => ({ ...limit, scope: layer.scope })))
}
