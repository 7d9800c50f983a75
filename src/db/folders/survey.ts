import { join, relative } from 'node:path'
import { sameValue } from '../../policy/input.ts'
import { changesFrom, type Policy } from '../../policy/policy.ts'
import { append, folderSubject, linkSubject, readFacts, repositorySubject, unlessTooNew } from '../facts.ts'
import { ruledFolders } from '../layers.ts'
import type { Store } from '../store.ts'
import type { Transaction } from '../transaction.ts'
import { foldersCovering } from './covering.ts'
import { gitFolderApart } from './disk.ts'
import { arrivedPolicy, formerPaths, isUnmarked, markFolder } from './moves.ts'
import { enclosingFolders, isFolder } from './paths.ts'

type Update = (tx: Transaction) => void

/** A folder that was made anew, as a checkout does, inside one that has moved: its rule is still at the old path. */
function ruleLeftBehind(tx: Transaction, path: string): Policy | undefined {
  if (readFacts(tx, folderSubject(path)).policy || !isFolder(path)) return undefined
  const counterparts = enclosingFolders(path).flatMap((folder) =>
    formerPaths(tx, folder).map((former) => join(former, relative(folder, path))),
  )
  return counterparts
    .map((former) => (isFolder(former) ? undefined : readFacts(tx, folderSubject(former)).policy?.body.policy))
    .find(Boolean)
}

function carryRule(tx: Transaction, path: string, policy: Policy): void {
  const key = folderSubject(path)
  const saved = readFacts(tx, key).policy
  const set = changesFrom(saved?.body.policy ?? {}, policy)
  // No field counts as changed, so a page that was opened before this can still save.
  markFolder(tx, path, append(tx, key, 'policy', { set, policy, changed: saved?.body.changed ?? {} }))
}

function ruleUpdate(tx: Transaction, path: string): Update[] {
  const arrived =
    tx.disk.canonicalFolder(path) === path ? (arrivedPolicy(tx, path) ?? ruleLeftBehind(tx, path)) : undefined
  if (arrived) return [(writer) => carryRule(writer, path, arrived)]
  const revision = readFacts(tx, folderSubject(path)).policy?.revision ?? 0
  return isUnmarked(tx, path, revision) ? [(writer) => markFolder(writer, path, revision)] : []
}

function linkUpdate(tx: Transaction, path: string): Update[] {
  const repository = tx.disk.repositoryOf(path)
  if (!repository?.confirmed) return []
  const link = { to: repository.path, identity: tx.disk.identityOf(path) }
  const known = sameValue(readFacts(tx, linkSubject(path)).link?.body, link)
  return known ? [] : [(writer) => append(writer, linkSubject(path), 'link', link)]
}

/** A git folder that is kept apart from its checkouts does not name them, so those that hold a rule are noted. */
function checkoutUpdate(tx: Transaction, path: string, ruled: string[]): Update[] {
  const apart = gitFolderApart(path)
  if (!apart || !ruled.some((folder) => enclosingFolders(folder).includes(path))) return []
  const subject = repositorySubject(apart.gitFolder)
  const known = readFacts(tx, subject).repository?.body.checkouts ?? []
  if (known.some((checkout) => checkout.path === path)) return []
  return [(writer) => append(writer, subject, 'repository', { checkouts: [...known, { path, main: apart.main }] })]
}

/** The folders that have rules and those around them, and the ones that cover a workspace. */
function survey(tx: Transaction, workspace: string | undefined) {
  const ruled = ruledFolders(tx).map(({ path }) => path)
  const covering = workspace === undefined ? [] : foldersCovering(tx, workspace).map(({ path }) => path)
  const around = ruled.flatMap((path) => [path, ...enclosingFolders(tx.disk.canonicalFolder(path))])
  const updatesOf = (path: string) =>
    unlessTooNew(() => [...ruleUpdate(tx, path), ...linkUpdate(tx, path), ...checkoutUpdate(tx, path, ruled)]) ?? []
  return { paths: [...new Set([...around, ...covering])], updatesOf }
}

export function recordFolders(tx: Transaction, workspace?: string): void {
  const { paths, updatesOf } = survey(tx, workspace)
  for (const path of paths) for (const update of updatesOf(path)) update(tx)
}

/**
 * Writes down what the disk shows, so that it still holds once the disk has changed: which folder has which rule,
 * which has moved, and which is a worktree. Most often there is nothing new, and the lock is not taken.
 */
export function surveyFolders(store: Store, workspace?: string): void {
  const stale = store.read((tx) => {
    const { paths, updatesOf } = survey(tx, workspace)
    return paths.some((path) => updatesOf(path).length > 0)
  })
  if (stale) store.tryWrite((tx) => recordFolders(tx, workspace))
}
