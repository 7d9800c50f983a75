import { existsSync, lstatSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { isSystemError, unlessSystemFails } from '../faults.ts'
import { canonicalFolder } from './paths.ts'

const MAX_POINTER_BYTES = 8192

export const statOf = (path: string) => unlessSystemFails(() => statSync(path, { bigint: true, throwIfNoEntry: false }))

/** A link that leads nowhere is there too, and so is a name that we may not look at. */
export function isPresent(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined
  } catch (error) {
    if (isSystemError(error)) return error.code !== 'ENOTDIR'
    throw error
  }
}

/**
 * What a folder keeps when it is renamed or moved on one disk. Its birth time tells it from a later folder that reuses
 * its inode, so on a disk that records none it has no identity. Device numbers are left out: they change between boots.
 */
export const identityFrom = (stats: ReturnType<typeof statOf>): string | undefined =>
  stats?.isDirectory() && stats.birthtimeNs > 0n ? `${stats.ino}:${stats.birthtimeNs}` : undefined

/** The path that one of git's one-line files names. */
function readPointer(file: string, prefix = ''): string | undefined {
  const stats = statOf(file)
  if (!stats?.isFile() || stats.size > MAX_POINTER_BYTES) return undefined
  const line = unlessSystemFails(() => readFileSync(file, 'utf8').trim())
  return line?.startsWith(prefix)
    ? canonicalFolder(resolve(dirname(file), line.slice(prefix.length).trim()))
    : undefined
}

/** Where a folder's `.git` file leads: for a worktree into the `worktrees` of a git folder, and else to the git folder. */
function linkedGitFolder(folder: string): { entry: string; gitFolder: string; main: boolean } | undefined {
  const entry = readPointer(join(folder, '.git'), 'gitdir:')
  if (!entry) return undefined
  const main = basename(dirname(entry)) !== 'worktrees'
  return { entry, gitFolder: main ? entry : dirname(dirname(entry)), main }
}

/** For a submodule, a clone made with `--separate-git-dir`, or a worktree of one of those or of a bare repository. */
export function gitFolderApart(folder: string): { gitFolder: string; main: boolean } | undefined {
  const linked = linkedGitFolder(folder)
  return linked && (linked.main || basename(linked.gitFolder) !== '.git') ? linked : undefined
}

/**
 * The repository that a folder is a git worktree of. `confirmed` means that the repository lists it. Without that,
 * one of the two has been moved and git cannot tell either. A copy of a worktree, or a claim that the repository
 * denies, gives nothing.
 */
export function repositoryOf(folder: string): { path: string; confirmed: boolean } | undefined {
  const linked = linkedGitFolder(folder)
  // A submodule has a `.git` file too, which points into `modules`.
  if (!linked || linked.main) return undefined
  const { entry, gitFolder } = linked
  const path = basename(gitFolder) === '.git' ? dirname(gitFolder) : gitFolder
  const listed = readPointer(join(entry, 'gitdir'))
  if (listed === join(folder, '.git')) return { path, confirmed: true }
  return existsSync(listed ?? gitFolder) ? undefined : { path, confirmed: false }
}
