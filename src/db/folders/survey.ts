import { sameValue } from '../../policy/input.ts'
import { changedFields } from '../../policy/policy.ts'
import { append, folderSubject, linkSubject, readFacts, unlessTooNew } from '../facts.ts'
import { ruledFolders } from '../layers.ts'
import type { Store } from '../store.ts'
import type { Transaction } from '../transaction.ts'
import { foldersCovering } from './covering.ts'
import { identityOf, repositoryOf } from './disk.ts'
import { arrivedPolicy, isUnmarked, markFolder } from './moves.ts'
import { canonicalFolder } from './paths.ts'

type Update = (tx: Transaction) => void

function carryRule(tx: Transaction, path: string): void {
  const key = folderSubject(path)
  const saved = readFacts(tx, key).policy
  const policy = arrivedPolicy(tx, path) ?? {}
  const set = Object.fromEntries(
    changedFields({ ...saved?.body.policy, ...policy }).map((field) => [field, policy[field] ?? null]),
  )
  // No field counts as changed, so a page that was opened before this can still save.
  markFolder(tx, path, append(tx, key, 'policy', { set, policy, changed: saved?.body.changed ?? {} }))
}

function ruleUpdate(tx: Transaction, path: string): Update[] {
  if (canonicalFolder(path) === path && arrivedPolicy(tx, path)) return [(writer) => carryRule(writer, path)]
  const revision = readFacts(tx, folderSubject(path)).policy?.revision
  return revision && isUnmarked(tx, path, revision) ? [(writer) => markFolder(writer, path, revision)] : []
}

function linkUpdate(tx: Transaction, path: string): Update[] {
  const repository = repositoryOf(path)
  if (!repository?.confirmed) return []
  const link = { to: repository.path, identity: identityOf(path) }
  const known = sameValue(readFacts(tx, linkSubject(path)).link?.body, link)
  return known ? [] : [(writer) => append(writer, linkSubject(path), 'link', link)]
}

/**
 * Writes down what the disk shows of these folders, so that it still holds once the disk has changed: which folder
 * has which rule, which has moved, and which is a worktree. Most often there is nothing new, and nothing is written.
 */
export function surveyFolders(store: Store, folders: (tx: Transaction) => string[]): void {
  const updatesOf = (tx: Transaction, path: string) =>
    unlessTooNew(() => [...ruleUpdate(tx, path), ...linkUpdate(tx, path)]) ?? []
  const stale = store.read((tx) => folders(tx).filter((path) => updatesOf(tx, path).length > 0))
  if (stale.length === 0) return
  store.tryWrite((tx) => {
    for (const path of stale) for (const update of updatesOf(tx, path)) update(tx)
  })
}

export const surveyRuledFolders = (store: Store): void =>
  surveyFolders(store, (tx) => ruledFolders(tx).map(({ path }) => path))

export const surveyWorkspace = (store: Store, workspace: string): void =>
  surveyFolders(store, (tx) => foldersCovering(tx, workspace).map(({ path }) => path))
