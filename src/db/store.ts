import { setTimeout as sleep } from 'node:timers/promises'
import type Database from 'better-sqlite3'
import { PolicyError } from '../policy/errors.ts'
import { BUSY_TIMEOUT_MS, checkReader, connect, DURABLE, fileIdentity, RELAXED } from './connection.ts'
import type { Facts } from './facts.ts'
import { isBusy, sqliteCode, storeError } from './faults.ts'
import type { StoreOptions } from './location.ts'
import type { Query } from './query.ts'

const MAX_CACHED = 256

/** An open connection, handed out only inside a transaction. */
export class Transaction {
  private readonly statements = new Map<string, Database.Statement>()
  readonly db: Database.Database
  /** Decoded facts by subject. It is emptied whenever another connection has committed, or we roll back. */
  readonly cache = new Map<string, Facts>()
  private dataVersion: unknown

  constructor(db: Database.Database) {
    this.db = db
  }

  /** Takes the transaction's snapshot, and checks what another connection may have changed since the last. */
  synchronize(): void {
    const dataVersion: unknown = this.statement('PRAGMA data_version').pluck().get()
    if (dataVersion === this.dataVersion && this.cache.size < MAX_CACHED) return
    this.cache.clear()
    checkReader(this.db.name, this.statement('PRAGMA user_version').pluck().get())
    this.dataVersion = dataVersion
  }

  statement(sql: string): Database.Statement {
    let statement = this.statements.get(sql)
    if (!statement) this.statements.set(sql, (statement = this.db.prepare(sql)))
    return statement
  }

  all<Args, Row>(query: Query<Args, Row>, args: Args): Row[] {
    const { sql, parameters } = query(args)
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Kysely derived Row from this statement
    return this.statement(sql).all(parameters) as Row[]
  }

  first<Args, Row>(query: Query<Args, Row>, args: Args): Row | undefined {
    return this.all(query, args)[0]
  }

  run<Args>(query: Query<Args, unknown>, args: Args): Database.RunResult {
    const { sql, parameters } = query(args)
    return this.statement(sql).run(parameters)
  }
}

type Work<T> = (tx: Transaction) => T

/** How long an asynchronous write waits for another process's lock. */
const PATIENCE_MS = 5000

/** The SQLite file. It opens on first use, and again after a fault, so it recovers when the file does. */
export class Store {
  private open: { tx: Transaction; identity: bigint | undefined } | undefined
  private readonly options: StoreOptions

  constructor(options: StoreOptions) {
    this.options = options
  }

  get path(): string {
    return this.options.path
  }

  /** Runs `work` on one snapshot of what has been committed. */
  read<T>(work: Work<T>): T {
    return this.guarded((tx) => this.transact(tx, 'BEGIN', work))
  }

  /** Commits to disk before it returns, blocking briefly if another process is writing. */
  write<T>(work: Work<T>): T {
    return this.guarded((tx) => this.transact(tx, 'BEGIN IMMEDIATE', work))
  }

  /** Like `write`, but fails at once on a lock. Without `durable` the commit outlives a kill but not a power cut. */
  tryWrite<T>(work: Work<T>, { durable = true } = {}): T {
    return this.guarded((tx) => {
      const relaxed = !durable && tx.statement('PRAGMA journal_mode').pluck().get() === 'wal'
      tx.db.exec(`PRAGMA busy_timeout = 0; ${relaxed ? RELAXED : ''}`)
      try {
        return this.transact(tx, 'BEGIN IMMEDIATE', work)
      } finally {
        tx.db.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; ${relaxed ? DURABLE : ''}`)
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

  private guarded<T>(work: Work<T>): T {
    try {
      if (this.options.fault) throw this.options.fault
      // A file that was deleted or restored under us would take writes that nobody could read again.
      if (this.open && this.open.identity !== fileIdentity(this.path)) this.close()
      this.open ??= { tx: new Transaction(connect(this.options)), identity: fileIdentity(this.path) }
      return work(this.open.tx)
    } catch (error) {
      if (!(error instanceof PolicyError) && /^SQLITE_(CORRUPT|NOTADB|READONLY)/.test(sqliteCode(error))) this.close()
      throw storeError(this.path, error)
    }
  }

  private transact<T>(tx: Transaction, begin: string, work: Work<T>): T {
    tx.statement(begin).run()
    try {
      tx.synchronize()
      const result = work(tx)
      tx.statement('COMMIT').run()
      return result
    } catch (error) {
      tx.cache.clear()
      if (tx.db.inTransaction) tx.statement('ROLLBACK').run()
      throw error
    }
  }
}
