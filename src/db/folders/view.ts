import { join } from 'node:path'
import { sameValue } from '../../policy/input.ts'
import { identityFrom, isPresent, repositoryOf, statOf } from './disk.ts'
import { canonicalFolder } from './paths.ts'
import { noPolicyFile, type PolicyFile, readPolicyFile } from './policy-file.ts'
import { whileUnchanged } from './unchanged.ts'

/** All that there is to know of most folders. Adding `.dsh` or `.git` changes a folder's times. */
const lookAt = whileUnchanged((folder) => {
  const [stats, git] = [statOf(folder), join(folder, '.git')]
  return {
    exists: stats !== undefined,
    identity: identityFrom(stats),
    mayHaveFile: isPresent(join(folder, '.dsh')),
    mayBeWorktree: isPresent(git) && !statOf(git)?.isDirectory(),
  }
})

type Question<T = unknown> = (path: string) => T

/** The folders as they are at one moment: the disk is asked each question once. */
export class DiskView {
  private readonly answers = new Map<Question, Map<string, unknown>>()

  exists(folder: string): boolean {
    return this.ask(lookAt, folder).exists
  }

  identityOf(folder: string): string | undefined {
    return this.ask(lookAt, folder).identity
  }

  repositoryOf(folder: string): ReturnType<typeof repositoryOf> {
    return this.ask(lookAt, folder).mayBeWorktree ? this.ask(repositoryOf, folder) : undefined
  }

  readPolicyFile(folder: string): PolicyFile {
    return this.ask(lookAt, folder).mayHaveFile ? this.ask(readPolicyFile, folder) : noPolicyFile(folder)
  }

  canonicalFolder(path: string): string {
    return this.ask(canonicalFolder, path)
  }

  /** Whether it gives the same answer to all that an earlier view was asked, so that what was made of that one still holds. */
  agreesWith(earlier: DiskView): boolean {
    for (const [question, answers] of earlier.answers) {
      for (const [path, answer] of answers) if (!sameValue(this.ask(question, path), answer)) return false
    }
    return true
  }

  private ask<T>(question: Question<T>, path: string): T {
    let answers = this.answers.get(question)
    if (!answers) this.answers.set(question, (answers = new Map<string, unknown>()))
    if (!answers.has(path)) answers.set(path, question(path))
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each answer is kept under its own question
    return answers.get(path) as T
  }
}
