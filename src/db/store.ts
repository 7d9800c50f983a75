import { statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { BUSY_TIMEOUT_MS, connect, DURABLE, RELAXED } from './connection.ts'
import { isBusy, isUnwritable, sqliteCode, storeError, UnusableFile } from './faults.ts'
import type { StoreOptions } from './location.ts'
import { checkNotLost, checkNotReplaced, writeMarker } from './marker.ts'
import { Transaction } from './transaction.ts'

type Work<T> = (tx: Transaction) => T

/** How long an asynchronous write waits for another process's lock. */
const PATIENCE_MS = 5000

/** After one blocking wait in vain, no other is made for this long. Sixteen spawns would each wait in turn. */
const AFTER_VAIN_WAIT_MS = 5000

const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false })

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

  /** Runs `work` on one snapshot of what has been committed. */
  read<T>(work: Work<T>): T {
    return this.guarded(true, (tx, waitMs) => tx.transact('read', waitMs, work))
  }

  /** Commits to disk before it returns, blocking briefly if another process is writing. */
  write<T>(work: Work<T>): T {
    return this.guarded(true, (tx, waitMs) => this.commit(tx, waitMs, work))
  }

  /** Like `write`, but fails at once on a lock. Without `durable` the commit outlives a kill but not a power cut. */
  tryWrite<T>(work: Work<T>, { durable = true } = {}): T {
    return this.guarded(false, (tx) => {
      const relaxed = !durable && tx.statement('PRAGMA journal_mode').pluck().get() === 'wal'
      if (relaxed) tx.db.exec(RELAXED)
      try {
        return this.commit(tx, 0, work)
      } finally {
        if (relaxed) tx.db.exec(DURABLE)
      }
    })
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

  private commit<T>(tx: Transaction, waitMs: number, work: Work<T>): T {
    const result = tx.transact('write', waitMs, work)
    this.waitsAgainAt = 0
    if (tx.landmark) writeMarker(this.options, tx.landmark)
    return result
  }

  private guarded<T>(mayWait: boolean, work: (tx: Transaction, waitMs: number) => T): T {
    const waitMs = mayWait && Date.now() >= this.waitsAgainAt ? BUSY_TIMEOUT_MS : 0
    try {
      if (this.options.fault) throw this.options.fault
      return work(this.connection(waitMs), waitMs)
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
    if (file?.mtimeNs !== this.open.file?.mtimeNs) {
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
    this.open = { tx, file: statOf(this.path) }
    try {
      if (tx.lacksAdditions) tx.transact('write', 0, () => undefined)
    } catch (error) {
      // The next write makes the additions, and stand-ins serve until then.
      if (!isUnwritable(error)) throw error
    }
    return tx
  }
}
