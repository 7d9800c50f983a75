import type { Request, Value } from '../policy/api.ts'
import { invalid } from '../policy/errors.ts'
import { fileFields } from '../policy/fields.ts'
import { sameValue } from '../policy/input.ts'
import type { Layer } from '../policy/layers.ts'
import { changedFields, narrowingPart, jointNarrowing, type Policy } from '../policy/policy.ts'
import { append, folderSubject, replay, requestKey, trustSubject } from './facts.ts'
import { heldOf } from './folders/file-layers.ts'
import { workspaceKey } from './folders/paths.ts'
import { recordFolders } from './folders/survey.ts'
import type { Transaction } from './transaction.ts'

/** The limits of these layers' files that the store does not hold yet, by folder. */
function unheld(tx: Transaction, layers: readonly Layer[]): [string, Policy][] {
  return layers.flatMap(({ scope, file }): [string, Policy][] => {
    if (!file || scope.kind !== 'workspace') return []
    const held = heldOf(tx, scope.path) ?? {}
    if (sameValue(narrowingPart(file.policy), held)) return []
    const joint = jointNarrowing([held, narrowingPart(file.policy)])
    return sameValue(joint, held) ? [] : [[scope.path, joint]]
  })
}

export function hasUnheldLimits(tx: Transaction, layers: readonly Layer[]): boolean {
  const checked = tx.remember('layers', 'held', () => new WeakSet<Layer>())
  const fresh = layers.filter((layer) => layer.file && !checked.has(layer))
  if (unheld(tx, fresh).length > 0) return true
  for (const layer of fresh) checked.add(layer)
  return false
}

/**
 * Puts the files' limits on record, so that no later edit lifts them. The record is under the folder's own subject,
 * which shuts out a release that would ignore them.
 */
export function holdLimits(tx: Transaction, layers: readonly Layer[]): void {
  for (const [folder, policy] of unheld(tx, layers)) append(tx, folderSubject(folder), 'held', { policy })
}

/** Trusts exactly this content for a folder's file, whatever the file says by now. It acts once per request ID. */
export function trustFile(tx: Transaction, request: Request<'trust'>): Value<'trust'> {
  const once = requestKey('trust', request)
  const done = replay(tx, 'trust', once)
  if (done) return { revision: done.revision }
  const folder = workspaceKey(request.path)
  const misplaced = changedFields(request.policy).find((field) => !fileFields.includes(field))
  if (misplaced) throw invalid(`A policy file cannot set ${misplaced}.`)
  const held = narrowingPart(request.policy)
  if (!sameValue(held, heldOf(tx, folder) ?? {})) append(tx, folderSubject(folder), 'held', { policy: held })
  recordFolders(tx, folder)
  return { revision: append(tx, trustSubject(folder), 'trust', { folder, policy: request.policy }, once) }
}
