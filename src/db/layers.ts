import type { Value } from '../policy/api.ts'
import { keyText, type SessionKey } from '../policy/binding.ts'
import { type Layer, stacked, withoutModel } from '../policy/layers.ts'
import { type Limit, limitsOf } from '../policy/limits.ts'
import { applyChanges, changedFields, type Changes, narrowingPart } from '../policy/policy.ts'
import type { Scope } from '../policy/scope.ts'
import { folderSubject, GLOBAL, readFacts, unlessTooNew } from './facts.ts'
import { type Covering, foldersCovering } from './folders/covering.ts'
import { readFileLayers } from './folders/file-layers.ts'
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

/** A folder's saved rule, and then its policy file. */
function folderLayers(
  tx: Transaction,
  folder: Covering,
  mayExempt: boolean,
  own: SessionKey,
  supposed?: Supposed,
): Layer[] {
  const saved = supposedLayer(tx, folderSubject(folder.path), supposed)
  const isOwn = !own.id && folder.path === own.workspace
  const listed = !isOwn && (saved.revision > 0 || changedFields(saved.policy).length > 0)
  return [...(listed ? [saved] : []), ...readFileLayers(tx, folder)].map((layer) => {
    const { exempt, ...policy } = layer.policy
    if (folder.limitsOnly) return { ...layer, policy: narrowingPart(policy) }
    return exempt && (!mayExempt || folder.aroundTwin) ? { ...layer, policy } : layer
  })
}

function coveringLayers(tx: Transaction, { key, root }: Target, supposed?: Supposed): Layer[] {
  const covering = ({ workspace }: SessionKey) => (workspace ? foldersCovering(tx, workspace) : [])
  const own = covering(key)
  // A subagent that works in another folder is still under the rules of its root's, and is exempt only where both are.
  const roots = root && root.workspace !== key.workspace ? covering(root) : own
  const among = (folders: Covering[], { path }: Covering) => folders.some((other) => other.path === path)
  return [...own.filter((folder) => !among(roots, folder)), ...roots].flatMap((folder) =>
    folderLayers(tx, folder, among(own, folder) && among(roots, folder), key, supposed),
  )
}

/** The sessions of one workspace have the same, which are worked out again only when the store or the disk has changed. */
function sessionsCoveringLayers(tx: Transaction, target: Target): Layer[] {
  const { key, root = key } = target
  const workspaces = `${key.workspace}\0${root.workspace}`
  const known = tx.remember('layers', workspaces, () => ({
    madeOf: tx.disk,
    confirmedBy: tx.disk,
    layers: coveringLayers(tx, target),
  }))
  if (known.confirmedBy !== tx.disk && !tx.disk.agreesWith(known.madeOf))
    Object.assign(known, { madeOf: tx.disk, layers: coveringLayers(tx, target) })
  known.confirmedBy = tx.disk
  return known.layers
}

/** Every layer but the target's own: its root's, this process's, those of the folders that cover it, and the global one. */
export function layersAbove(tx: Transaction, target: Target, supposed?: Supposed): Layer[] {
  const { key, root } = target
  const ofProcess = tx.options.processLayers?.() ?? []
  if (!key.id && !key.workspace) return ofProcess
  return [
    ...(root ? [withoutModel(readLayer(tx, root))] : []),
    ...ofProcess,
    ...(key.id && !supposed ? sessionsCoveringLayers(tx, target) : coveringLayers(tx, target, supposed)),
    supposedLayer(tx, GLOBAL, supposed),
  ]
}

export const readLayers = (tx: Transaction, target: Target, supposed?: Supposed): Layer[] =>
  stacked(supposedLayer(tx, target.key, supposed), layersAbove(tx, target, supposed))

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
