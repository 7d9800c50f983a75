import { join, relative } from 'node:path'
import { linkSubject, readFacts, repositorySubject } from '../facts.ts'
import type { Transaction } from '../transaction.ts'
import { enclosingFolders } from './paths.ts'

/** A folder whose rule reaches a workspace. */
export interface Covering {
  path: string
  /** How many folders up from the workspace it is. */
  distance: number
  /** It may be the same project, but that cannot be confirmed. So its limits apply, and nothing else of its rule. */
  limitsOnly: boolean
  /** The same folder elsewhere, such as in the repository of a worktree. */
  counterparts: string[]
  /** It is another folder's counterpart. That folder has a copy of the policy file, so this one's is not a layer. */
  standsIn: boolean
  /** It merely holds a worktree of a project that lives elsewhere, and cannot exempt that project. */
  aroundTwin: boolean
}

/** The folder that this one stands for: the repository of a worktree, or the new place of a folder that has moved. */
function twinOf(tx: Transaction, folder: string): { path: string; confirmed: boolean } | undefined {
  const repository = tx.disk.repositoryOf(folder)
  if (repository?.confirmed) return repository
  // What was once seen outlasts `git worktree remove` and an agent's edit of `.git`, but not a new folder of that name.
  const link = readFacts(tx, linkSubject(folder)).link?.body
  const holds = link && (!tx.disk.exists(folder) || tx.disk.identityOf(folder) === link.identity)
  return holds ? { path: link.to, confirmed: true } : repository
}

/** Where the twin is a git folder, the checkouts of it that hold a rule. A sibling worktree shares only its limits. */
function twinsOf(tx: Transaction, folder: string): { path: string; confirmed: boolean }[] {
  const twin = twinOf(tx, folder)
  if (!twin) return []
  const checkouts = readFacts(tx, repositorySubject(twin.path)).repository?.body.checkouts ?? []
  return [
    ...checkouts
      .filter(({ path }) => path !== folder)
      .map(({ path, main }) => ({ path, confirmed: main && twin.confirmed })),
    twin,
  ]
}

function reach(tx: Transaction, start: string, limitsOnly: boolean, visited: Set<string>): Covering[] {
  const own = enclosingFolders(start).map((path, distance): Covering => ({
    path,
    distance,
    limitsOnly,
    counterparts: [],
    standsIn: false,
    aroundTwin: false,
  }))
  const further = own.flatMap(({ path, distance }) => {
    const twins = visited.has(path) ? [] : twinsOf(tx, path)
    visited.add(path)
    if (twins.length > 0) for (const outer of own.slice(distance + 1)) outer.aroundTwin = true
    return twins.flatMap((twin) => {
      const reached = reach(
        tx,
        tx.disk.canonicalFolder(join(twin.path, relative(path, start))),
        limitsOnly || !twin.confirmed,
        visited,
      )
      for (const counterpart of reached.filter((folder) => folder.distance <= distance)) {
        counterpart.standsIn = true
        own[counterpart.distance]?.counterparts.push(counterpart.path)
      }
      return reached
    })
  })
  return [...own, ...further]
}

/** The folders whose rules cover a workspace, nearest first: those that enclose it, and those that enclose its twins. */
export function foldersCovering(tx: Transaction, workspace: string): Covering[] {
  const reached = reach(tx, tx.disk.canonicalFolder(workspace), false, new Set())
  return [...Map.groupBy(reached, ({ path }) => path)]
    .map(([path, ways]) => ({
      path,
      // A folder that encloses both twins must stay behind everything inside it.
      distance: Math.max(...ways.map(({ distance }) => distance)),
      limitsOnly: ways.every(({ limitsOnly }) => limitsOnly),
      counterparts: ways.flatMap(({ counterparts }) => counterparts),
      standsIn: ways.some(({ standsIn }) => standsIn),
      aroundTwin: ways.every(({ aroundTwin }) => aroundTwin),
    }))
    .toSorted((a, b) => a.distance - b.distance)
}
