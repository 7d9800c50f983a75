import { chmodSync, existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import type Database from 'better-sqlite3'
import { policyError } from '../policy/errors.ts'
import { inspect, openDatabase } from './connection.ts'
import { storeError, UnusableFile } from './faults.ts'
import type { Progress } from './rebind.ts'

const PAGES_PER_STEP = 2000

/** Opens an existing store on a connection that cannot write. The caller closes it. */
export function openReadOnly(path: string): Database.Database {
  let db
  try {
    // better-sqlite3 reports a missing folder as a TypeError.
    statSync(path)
    db = openDatabase(path, { readonly: true, fileMustExist: true })
    if (!inspect(db)) throw new UnusableFile('it is empty')
    db.pragma('query_only = ON')
    return db
  } catch (error) {
    db?.close()
    throw storeError(path, error)
  }
}

/** Throws unless every page and index of the store is sound. */
export function verify(path: string): void {
  const db = openReadOnly(path)
  try {
    const verdict = db.pragma('integrity_check(1)', { simple: true })
    if (verdict !== 'ok') throw new UnusableFile(`it is damaged (${String(verdict).replaceAll('\n', ' ')})`)
  } catch (error) {
    throw storeError(path, error)
  } finally {
    db.close()
  }
}

/** Copies one snapshot through SQLite: copying a live file would miss what is still in its WAL. */
export async function backUp(path: string, destination: string, progress?: Progress): Promise<void> {
  if (existsSync(destination)) {
    const kind = statSync(destination).isDirectory() ? 'is a folder' : 'already exists'
    throw policyError('INVALID_REQUEST', `${destination} ${kind}. Name a new file.`)
  }
  const db = openReadOnly(path)
  const partial = `${destination}.${process.pid}.partial`
  try {
    mkdirSync(dirname(destination), { recursive: true, mode: 0o700 })
    // An open read keeps other processes' writes from restarting the copy.
    db.exec('BEGIN; SELECT 1 FROM facts LIMIT 1')
    await db.backup(partial, {
      progress({ totalPages, remainingPages }) {
        chmodSync(partial, 0o600)
        progress?.(totalPages - remainingPages, totalPages)
        return PAGES_PER_STEP
      },
    })
    renameSync(partial, destination)
  } catch (error) {
    rmSync(partial, { force: true })
    throw storeError(destination, error)
  } finally {
    db.close()
  }
}

export const timestamp = (): string => new Date().toISOString().replaceAll(/[-:.]/g, '')

/** Renames the store and its journals, so that the next open starts a new one. Returns the new name. */
export function setAside(path: string): string | undefined {
  const aside = `${path}.aside-${timestamp()}`
  const present = ['-wal', '-shm', '-journal', ''].filter((suffix) => existsSync(path + suffix))
  for (const suffix of present) renameSync(path + suffix, aside + suffix)
  return present.length > 0 ? aside : undefined
}

/** Puts a sound backup in the store's place. Returns where the old store went. */
export async function restore(path: string, backup: string, progress?: Progress): Promise<string | undefined> {
  verify(backup)
  const copy = `${path}.restoring-${timestamp()}`
  await backUp(backup, copy, progress)
  const aside = setAside(path)
  renameSync(copy, path)
  return aside
}
