import type { Request, Value } from '../policy/api.ts'
import type { SessionKey } from '../policy/binding.ts'
import { policyError } from '../policy/errors.ts'
import type { Field } from '../policy/fields.ts'
import { sameValue } from '../policy/input.ts'
import { type Layer, withoutModel } from '../policy/layers.ts'
import { applyChanges, changedFields, type Changes } from '../policy/policy.ts'
import { checkChanges } from '../policy/save-checks.ts'
import { describeOrigin, type Scope } from '../policy/scope.ts'
import {
  append,
  type Fact,
  type Facts,
  folderSubject,
  GLOBAL,
  readFacts,
  replay,
  type RequestKey,
  requestKey,
  unlessTooNew,
} from './facts.ts'
import { canonicalFolder, enclosingFolders, isFolder, workspaceKey } from './folders.ts'
import { build, query } from './query.ts'
import type { Transaction } from './store.ts'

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

/** A subject's own layer. A later pick in DSH's picker has ended its `model`. */
export function layerOf(key: SessionKey, { policy, pick }: Facts): Layer {
  const layer = { scope: scopeOf(key), revision: policy?.revision ?? 0, policy: policy?.body.policy ?? {} }
  return pick && pick.body.policyRevision >= (policy?.body.changed.model?.revision ?? 0) ? withoutModel(layer) : layer
}

export const readLayer = (tx: Transaction, key: SessionKey): Layer => layerOf(key, readFacts(tx, key))

const foldersOf = ({ workspace }: SessionKey) => (workspace ? enclosingFolders(canonicalFolder(workspace)) : [])

/** What a target inherits from, nearest first: its root, the enclosing folders that have rules, and the global scope. */
export function layersAbove(tx: Transaction, { key, root }: Target): Layer[] {
  if (!key.id && !key.workspace) return []
  const own = foldersOf(key).slice(key.id ? 0 : 1)
  // A subagent that works in another folder is still under the rules of its root's.
  const roots = root && root.workspace !== key.workspace ? foldersOf(root) : []
  const folders = [...own.filter((folder) => !roots.includes(folder)), ...roots]
  return [
    ...(root ? [withoutModel(readLayer(tx, root))] : []),
    ...folders.map((folder) => readLayer(tx, folderSubject(folder))).filter(({ revision }) => revision > 0),
    readLayer(tx, GLOBAL),
  ]
}

export const viewPolicy = (tx: Transaction, target: Target): Value<'view'> => ({
  ...readLayer(tx, target.key),
  above: layersAbove(tx, target),
})

export function readLayers(tx: Transaction, target: Target): Layer[] {
  return [readLayer(tx, target.key), ...layersAbove(tx, target)]
}

/** Only a field that changed after `expected` is a conflict, so two tabs can edit different fields. */
export function checkRevision(
  saved: Fact<'policy'> | undefined,
  scope: Scope,
  expected: number,
  touched: Field[],
): void {
  const revision = saved?.revision ?? 0
  const stale = touched.filter((field) => (saved?.body.changed[field]?.revision ?? 0) > expected)
  if (stale.length === 0 && expected <= revision) return
  const cause = stale.length > 0 ? `${stale.join(', ')} changed after` : 'it has never had'
  throw policyError(
    'REVISION_CONFLICT',
    `The policy (${describeOrigin(scope)}) is at revision ${revision}, and ${cause} revision ${expected}. Review it and try again.`,
  )
}

export function appendPolicy(
  tx: Transaction,
  key: SessionKey,
  saved: Fact<'policy'> | undefined,
  set: Changes,
  cause: { request?: RequestKey; rebind?: string },
): number {
  const change = { revision: (saved?.revision ?? 0) + 1, at: Date.now() }
  const changed = { ...saved?.body.changed, ...Object.fromEntries(changedFields(set).map((field) => [field, change])) }
  const policy = applyChanges(saved?.body.policy ?? {}, set)
  return append(tx, key, 'policy', { set, policy, changed, rebind: cause.rebind }, cause.request)
}

/** A save without `expectedRevision` applies to whatever is there. */
type Save = Omit<Request<'save'>, 'expectedRevision'> & { expectedRevision?: number }

export function replaySave(tx: Transaction, request: Save): Value<'save'> | undefined {
  const done = replay(tx, 'policy', requestKey('save', request))
  return done && { revision: done.revision }
}

/** Saves once per request ID. `vet` may refuse or respell the changes, given what is saved now. */
export function savePolicy(
  tx: Transaction,
  target: Target,
  request: Save,
  vet = (changes: Changes, _saved: Layer) => changes,
): Value<'save'> {
  const done = replaySave(tx, request)
  if (done) return done
  const facts = readFacts(tx, target.key)
  const own = layerOf(target.key, facts)
  if (own.scope.kind === 'workspace' && own.revision === 0 && !isFolder(own.scope.path)) {
    throw policyError('WORKSPACE_UNAVAILABLE', `${own.scope.path} is not a folder. Check the path.`)
  }
  const { model } = request.set
  const binding = facts.binding?.body
  // Choosing a planner's own route is its way back from another pick.
  if (binding?.roles && model && !sameValue(model, binding.route)) {
    throw policyError(
      'SELECTION_LOCKED',
      `Session ${target.key.id} has a role, so its route is frozen. Create a new session.`,
    )
  }
  checkChanges(request.set, { ...own, policy: applyChanges(own.policy, request.set) }, layersAbove(tx, target))
  checkRevision(facts.policy, own.scope, request.expectedRevision ?? own.revision, changedFields(request.set))
  const set = vet(request.set, own)
  return { revision: appendPolicy(tx, target.key, facts.policy, set, { request: requestKey('save', request) }) }
}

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
