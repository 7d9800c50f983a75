import { existsSync, realpathSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, resolve, win32 } from 'node:path'
import { policyError } from '../../policy/errors.ts'
import { unlessSystemFails } from '../faults.ts'

/** The real path, as far as it exists: a rule keeps its key after its folder has gone. */
export function canonicalFolder(path: string): string {
  const real = unlessSystemFails(() => realpathSync.native(path))
  return real ?? (dirname(path) === path ? path : join(canonicalFolder(dirname(path)), basename(path)))
}

/** A path as people type it, made absolute. A relative one needs a `base`. */
export function absolutePath(typed: string, base?: string): string {
  const path = typed.trim().replace(/^~(?=$|[/\\])/, () => homedir())
  if (!path) throw policyError('INVALID_REQUEST', 'The path is empty. Is a shell variable unset?')
  if (isAbsolute(path)) return resolve(path)
  if (win32.isAbsolute(path))
    throw policyError('INVALID_REQUEST', `${path} is a Windows path, but DSH runs on ${process.platform}.`)
  if (base === undefined) throw policyError('INVALID_REQUEST', `${path} is a relative path. Give the whole path.`)
  return resolve(base, path)
}

export const workspaceKey = (typed: string, base?: string): string => canonicalFolder(absolutePath(typed, base))

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory()

/** A folder and those above it, nearest first. */
export const enclosingFolders = (path: string): string[] =>
  dirname(path) === path ? [path] : [path, ...enclosingFolders(dirname(path))]
