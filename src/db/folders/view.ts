import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import { unlessSystemFails } from '../faults.ts'
import { identityFrom, repositoryOf, statOf } from './disk.ts'
import { canonicalFolder } from './paths.ts'
import { noPolicyFile, readPolicyFile } from './policy-file.ts'

/** The coarsest clock of any disk. Two changes that are closer together can leave a folder with the same times. */
const CLOCK_TICK_MS = 2000
const MAX_PLAIN = 1000

/** Folders that had no `.dsh` and no `.git` file, with their times then. Adding either entry changes those. */
const plainFolders = new Map<string, string>()

function isPlain(folder: string, stats: ReturnType<typeof statOf>): boolean {
  if (!stats || Date.now() - Number(stats.ctimeMs) < CLOCK_TICK_MS) return false
  const stamp = `${stats.dev}:${stats.ino}:${stats.ctimeNs}:${stats.mtimeNs}`
  if (plainFolders.get(folder) === stamp) return true
  const entry = (name: string) => lstatSync(join(folder, name), { throwIfNoEntry: false })
  if (!unlessSystemFails(() => !entry('.dsh') && (entry('.git')?.isDirectory() ?? true))) return false
  if (plainFolders.size > MAX_PLAIN) plainFolders.clear()
  plainFolders.set(folder, stamp)
  return true
}

function askedOnce<T>(ask: (path: string) => T): (path: string) => T {
  const known = new Map<string, { answer: T }>()
  return (path) => {
    const entry = known.get(path) ?? { answer: ask(path) }
    known.set(path, entry)
    return entry.answer
  }
}

/** The folders as they are at one moment: the disk is asked each question once, and of most folders only one. */
export function diskView() {
  const lookAt = askedOnce((folder) => {
    const stats = statOf(folder)
    return { identity: identityFrom(stats), plain: isPlain(folder, stats) }
  })
  return {
    identityOf: (folder: string) => lookAt(folder).identity,
    repositoryOf: askedOnce((folder) => (lookAt(folder).plain ? undefined : repositoryOf(folder))),
    readPolicyFile: askedOnce((folder) => (lookAt(folder).plain ? noPolicyFile(folder) : readPolicyFile(folder))),
    canonicalFolder: askedOnce(canonicalFolder),
  }
}

export type DiskView = ReturnType<typeof diskView>
