import { chmodSync, mkdirSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import { policyError } from '../policy/errors.ts'
import { isBusy, UnusableFile } from './faults.ts'
import type { StoreOptions } from './location.ts'
import { APPLICATION_ID, DDL, READER_VERSION } from './schema.ts'

/** Waiting for a lock blocks the event loop, so this is short. Callers that can wait longer do so asynchronously. */
export const BUSY_TIMEOUT_MS = 250

/** A short WAL is soon reused, and syncing a file that does not grow is quicker. */
export const DURABLE = 'PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 100'

/** Commits outlive a kill but not a power cut, and all but never wait for the disk. */
export const RELAXED = 'PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 4000'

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

/** Tells a file from another that has since taken its name. */
export const fileIdentity = (path: string): bigint | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })?.ino

/** Opens the store, creating it if need be. Only SQLite opens the file: closing any other handle would drop its locks. */
export function connect({ path, journalMode }: StoreOptions): Database.Database {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  const db = openDatabase(path)
  try {
    retryWhileBusy(() => {
      const ready = inspect(db)
      // The journal files take their mode from this one.
      if (!ready) chmodSync(path, 0o600)
      // Facts are small, and a commit writes each page that it touches whole.
      if (!ready) db.pragma('page_size = 2048')
      const mode = journalMode ?? (ready ? undefined : 'wal')
      if (mode && db.pragma('journal_mode', { simple: true }) !== mode) db.pragma(`journal_mode = ${mode}`)
      // The page cache is capped at 2 MB: the hot pages are few, and the host pays for the rest in memory.
      db.exec(`${DURABLE}; PRAGMA fullfsync = ON; PRAGMA cache_size = -2000`)
      if (!ready) db.transaction(() => inspect(db) || db.exec(DDL)).immediate()
    })
    return db
  } catch (error) {
    db.close()
    throw error
  }
}
