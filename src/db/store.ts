import { statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { BUSY_TIMEOUT_MS, connect } from './connection.ts'
import { isBusy, isUnwritable, sqliteCode, storeError, UnusableFile } from './faults.ts'
import type { StoreOptions } from './location.ts'
import { checkNotLost, checkNotReplaced, writeMarker } from './marker.ts'
import { APPLICATION_ID } from './schema.ts'
import { type Mode, Transaction } from './transaction.ts'

type Work<T> = (tx: Transaction) => T

/** How long an asynchronous write waits for another process's lock. */
const PATIENCE_MS = 5000

/** After one blocking wait in vain, no other is made for this long. Sixteen spawns would each wait in turn. */
const AFTER_VAIN_WAIT_MS = 5000

const statOf = (path: string) => statSync(path, { throwIfNoEntry: false })

/** The SQLite file. It opens on first use, and again after a fault, so it recovers when the file does. */
export class Store {
  private open: { tx: Transaction; file: ReturnType<typeof statOf> } | undefined
  private waitsAgainAt = 0
  readonly options: StoreOptions

  constructor(options: StoreOptions) {
    this.options = options
  }

  get path(): string {
    return this.options.path
  }

  /** Runs `work` on one snapshot of what has been committed. It may be run twice. */
  read<T>(work: Work<T>): T {
    return this.guarded('read', true, work)
  }

  /** Commits, blocking briefly if another process is writing. Without `durable`, that outlives a kill but not a power cut. */
  write<T>(work: Work<T>, { durable = true } = {}): T {
    return this.guarded(durable ? 'durable' : 'relaxed', true, work)
  }

  /** Makes every commit so far durable. SQLite syncs its whole journal, but only for a commit that writes a page. */
  sync(): void {
    this.write((tx) => tx.db.exec(`PRAGMA application_id = ${APPLICATION_ID}`))
  }

  /** Like `write`, but fails at once on a lock. */
  tryWrite<T>(work: Work<T>, { durable = true } = {}): T {
    return this.guarded(durable ? 'durable' : 'relaxed', false, work)
  }

  /** Like `write`, but waits for a lock without blocking the event loop. */
  async writeWhenFree<T>(work: Work<T>, patienceMs = PATIENCE_MS): Promise<T> {
    const deadline = Date.now() + patienceMs
    for (;;) {
      try {
        return this.tryWrite(work)
      } catch (error) {
        if (!isBusy(error) || Date.now() > deadline) throw error
        await sleep(1 + Math.random() * 10)
      }
    }
  }

  close(): void {
    this.open?.tx.db.close()
    this.open = undefined
  }

  private transact<T>(mode: Mode, waitMs: number, work: Work<T>): T {
    const tx = this.connection(waitMs)
    const result = tx.transact(mode, work)
    if (mode !== 'read') this.waitsAgainAt = 0
    if (tx.landmark) writeMarker(this.options, tx.landmark)
    return result
  }

  /** An open connection waits for no lock, until it has met one: to tell SQLite how long to wait takes time too. */
  private patiently<T>(waitMs: number, work: () => T): T {
    try {
      return work()
    } catch (error) {
      if (!this.open || waitMs === 0 || !isBusy(error)) throw error
    }
    this.open.tx.db.pragma(`busy_timeout = ${waitMs}`)
    try {
      return work()
    } finally {
      this.open?.tx.db.pragma('busy_timeout = 0')
    }
  }

  private guarded<T>(mode: Mode, mayWait: boolean, work: Work<T>): T {
    const waitMs = mayWait && Date.now() >= this.waitsAgainAt ? BUSY_TIMEOUT_MS : 0
    try {
      if (this.options.fault) throw this.options.fault
      return this.patiently(waitMs, () => this.transact(mode, waitMs, work))
    } catch (error) {
      if (waitMs > 0 && isBusy(error)) this.waitsAgainAt = Date.now() + AFTER_VAIN_WAIT_MS
      if (error instanceof UnusableFile || /^SQLITE_(CORRUPT|NOTADB|READONLY)/.test(sqliteCode(error))) this.close()
      throw storeError(this.path, error)
    }
  }

  /** The connection to the file that has the store's name now. Writes to any other could never be read again. */
  private connection(waitMs: number): Transaction {
    const file = statOf(this.path)
    if (!file?.size || file.ino !== this.open?.file?.ino) this.close()
    if (!this.open) return this.connect(waitMs)
    const { tx } = this.open
    if (file?.mtimeMs !== this.open.file?.mtimeMs) {
      // A checkpoint changed it, or else it was overwritten, and then the pages that SQLite has cached are not its own.
      tx.db.pragma('shrink_memory')
      checkNotReplaced(tx.db, this.options)
      this.open.file = file
    }
    return tx
  }

  private connect(waitMs: number): Transaction {
    checkNotLost(this.options)
    const tx = connect(this.options, waitMs, (db) => {
      checkNotReplaced(db, this.options)
      return new Transaction(db, this.options)
    })
    tx.db.pragma('busy_timeout = 0')
    this.open = { tx, file: statOf(this.path) }
    try {
      if (tx.lacksAdditions) tx.transact('durable', () => undefined)
    } catch (error) {
      // The next write makes the additions, and stand-ins serve until then.
      if (!isUnwritable(error)) throw error
    }
    return tx
  }
}
