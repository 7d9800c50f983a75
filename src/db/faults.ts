import Database from 'better-sqlite3'
import { failure, PolicyError } from '../policy/errors.ts'
import type { Cause } from '../policy/failure.ts'

/** The file opens, but it is not a store that can be trusted. The message completes "The store is unavailable: …". */
export class UnusableFile extends Error {}

export const sqliteCode = (error: unknown): string =>
  error instanceof Database.SqliteError
    ? error.code
    : error instanceof Error && error.cause
      ? sqliteCode(error.cause)
      : ''

export const isBusy = (error: unknown): boolean => sqliteCode(error).startsWith('SQLITE_BUSY')

/** The file can be read, but not written just now. */
export const isUnwritable = (error: unknown): boolean => /^SQLITE_(BUSY|READONLY|FULL|IOERR)/.test(sqliteCode(error))

/** An error of the operating system, such as a missing file or a denied permission. */
export const isSystemError = (error: unknown): error is NodeJS.ErrnoException =>
  error instanceof Error && 'syscall' in error

export function unlessSystemFails<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    if (isSystemError(error)) return undefined
    throw error
  }
}

const REPAIR =
  'Move it back if it was moved, or restore a backup with `dsh-model-policy doctor --restore FILE`. To go on with no rules, run `doctor --set-aside`, or disable the plugin.'

function diagnose(code: string): [Extract<Cause, { kind: 'store' }>['why'], string] {
  if (code.startsWith('SQLITE_BUSY'))
    return ['locked', 'Another process holds its lock. Try again, or end that process.']
  if (code === 'SQLITE_FULL') return ['full', 'Free some disk space.']
  if (code.startsWith('SQLITE_READONLY')) return ['read-only', 'Make the file and its folder writable.']
  if (code.startsWith('SQLITE_IOERR_SHM') || code === 'SQLITE_PROTOCOL') {
    return [
      'full',
      "Free some disk space, or on a network drive or WSL's /mnt/c set the plugin's `journalMode` to delete.",
    ]
  }
  return ['unusable', REPAIR]
}

/** Gives a fault of SQLite, the disk or the file its code. Any other error is not the store's, and is returned as it is. */
export function storeError(path: string, error: unknown): unknown {
  if (!(error instanceof Database.SqliteError || error instanceof UnusableFile || isSystemError(error))) return error
  const [why, remedy] = diagnose(sqliteCode(error))
  const message = `The policy store ${path} is unavailable: ${error.message}. ${remedy}`
  return new PolicyError(failure('STORE_UNAVAILABLE', message, { kind: 'store', path, why }), { cause: error })
}
