import { identityOf, repositoryOf } from './disk.ts'
import { canonicalFolder } from './paths.ts'
import { readPolicyFile } from './policy-file.ts'

function askedOnce<T>(ask: (path: string) => T): (path: string) => T {
  const known = new Map<string, { answer: T }>()
  return (path) => {
    const entry = known.get(path) ?? { answer: ask(path) }
    known.set(path, entry)
    return entry.answer
  }
}

/** The folders as they are at one moment: the disk is asked each question once. */
export const diskView = () => ({
  identityOf: askedOnce(identityOf),
  repositoryOf: askedOnce(repositoryOf),
  canonicalFolder: askedOnce(canonicalFolder),
  readPolicyFile: askedOnce(readPolicyFile),
})

export type DiskView = ReturnType<typeof diskView>
