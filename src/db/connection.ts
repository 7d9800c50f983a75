import { chmodSync, mkdirSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import { policyError } from '../policy/errors.ts'
import { makeAdditions } from './additions.ts'
import { isBusy, UnusableFile } from './faults.ts'
import type { StoreOptions } from './location.ts'
import { APPLICATION_ID, DDL, READER_VERSION } from './schema.ts'

/** Waiting for a lock blocks the event loop, so this is short. Callers that can wait longer do so asynchronously. */
export const BUSY_TIMEOUT_MS = 250

export const DURABLE = 'PRAGMA synchronous = FULL'

/** Commits outlive a kill but not a power cut, and all but never wait for the disk. */
export const RELAXED = 'PRAGMA synchronous = NORMAL'

export function checkReader(path: string, version: unknown): void {
  if (typeof version === 'number' && version <= READER_VERSION) return
  throw policyError(
    'STORE_TOO_NEW',
    `The policy store ${path} needs a newer dsh-model-policy. Upgrade or disable the plugin.`,
  )
}

/** Whether the file has our schema. It throws, having written nothing, if the file is someone else's or too new. */
export function inspect(db: Database.Database): boolean {
  const { owner, version, objects } =
    db
      .prepare<[], { owner: number; version: number; objects: number }>(
        `SELECT application_id AS owner, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS objects
         FROM pragma_application_id, pragma_user_version`,
      )
      .get() ?? {}
  if (owner === 0 && version === 0 && objects === 0) return false
  if (owner !== APPLICATION_ID) throw new UnusableFile('it belongs to another application')
  checkReader(db.name, version)
  return true
}

/** Racing first opens get SQLITE_BUSY from the switch to WAL at once, whatever the busy timeout. */
function retryWhileBusy(work: () => void): void {
  const deadline = Date.now() + 8 * BUSY_TIMEOUT_MS
  for (;;) {
    try {
      return work()
    } catch (error) {
      if (!isBusy(error) || Date.now() > deadline) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1 + Math.random() * 10)
    }
  }
}

/** On an older Node the native module does not throw: it segfaults. */
export const nodeCanOpenStore = (): boolean => Number(process.versions.napi) >= 10

export function openDatabase(path: string, options?: Database.Options): Database.Database {
  if (!nodeCanOpenStore()) {
    throw policyError('STORE_UNAVAILABLE', `The policy store needs Node 22.14 or later; this is ${process.version}.`)
  }
  try {
    return new Database(path, { timeout: BUSY_TIMEOUT_MS, ...options })
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'ERR_DLOPEN_FAILED')) throw error
    const message = `SQLite cannot be loaded here; on Linux it needs glibc 2.34 or later. The store is not damaged. (${error.message})`
    throw policyError('STORE_UNAVAILABLE', message, error)
  }
}

/** Gives a new file our schema. */
function create(db: Database.Database, journalMode = 'wal'): void {
  // The journal files take their mode from this one.
  chmodSync(db.name, 0o600)
  // Facts are small, and a commit writes each page that it touches whole.
  db.pragma('page_size = 2048')
  db.pragma(`journal_mode = ${journalMode}`)
  db.transaction(() => inspect(db) || makeAdditions(db.exec(DDL))).immediate()
}

/** A switch needs the file to itself. If another process has it, a later open makes the switch. */
function switchJournal(db: Database.Database, mode: string): void {
  try {
    if (db.pragma('journal_mode', { simple: true }) !== mode) db.pragma(`journal_mode = ${mode}`)
  } catch (error) {
    if (!isBusy(error)) throw error
  }
}

/**
 * Opens the store, creating it if need be, and hands it to `adopt`. It is closed again if that throws.
 * Only SQLite opens the file: closing any other handle would drop its locks.
 */
export function connect<T>(
  { path, journalMode }: StoreOptions,
  waitMs: number,
  adopt: (db: Database.Database) => T,
): T {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  const db = openDatabase(path, { timeout: waitMs })
  try {
    // The page cache is capped at 2 MB: the hot pages are few, and the host pays for the rest in memory.
    const configure = () => db.exec(`PRAGMA cache_size = -2000; ${DURABLE}; PRAGMA fullfsync = ON`)
    if (!inspect(db)) retryWhileBusy(() => inspect(db) || create(configure(), journalMode))
    if (journalMode) switchJournal(db, journalMode)
    return adopt(configure())
  } catch (error) {
    db.close()
    throw error
  }
}
