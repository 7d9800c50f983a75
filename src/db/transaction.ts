import type Database from 'better-sqlite3'
import type { Layer } from '../policy/layers.ts'
import { makeAdditions, standInForAdditions } from './additions.ts'
import { checkReader } from './connection.ts'
import type { Facts } from './facts.ts'
import { type DiskView, diskView } from './folders/view.ts'
import type { StoreOptions } from './location.ts'
import type { Landmark } from './marker.ts'
import type { Query } from './query.ts'

const MAX_CACHED = 512

/** An open connection, handed out only inside a transaction, which may be one that only reads. */
export class Transaction {
  private readonly statements = new Map<string, Database.Statement>()
  readonly db: Database.Database
  /** Decoded facts by subject. It is emptied whenever another connection has committed, or we roll back. */
  readonly cache = new Map<string, Facts>()
  /** The layers that folders give, by view of the disk and by workspace. It is emptied with the cache, and by a new rule. */
  folderLayers = new WeakMap<DiskView, Map<string, Layer[]>>()
  /** The folders as this transaction sees them. */
  disk = diskView()
  /** The file is from an older release, and could not be written yet. */
  lacksAdditions: boolean
  /** A fact of this transaction that the store's marker is to name. */
  landmark?: Landmark
  private dataVersion: unknown
  private lockWaitMs: number | undefined

  readonly options: StoreOptions

  constructor(db: Database.Database, options: StoreOptions) {
    this.options = options
    this.db = db
    this.lacksAdditions = standInForAdditions(db)
  }

  /** Runs `work` and commits. Only `lockWaitMs` is spent waiting for another process. */
  transact<T>(mode: 'read' | 'write', lockWaitMs: number, work: (tx: Transaction) => T): T {
    if (lockWaitMs !== this.lockWaitMs) this.db.pragma(`busy_timeout = ${(this.lockWaitMs = lockWaitMs)}`)
    this.landmark = undefined
    this.disk = diskView()
    this.statement(mode === 'write' ? 'BEGIN IMMEDIATE' : 'BEGIN').run()
    try {
      this.synchronize()
      const adding = mode === 'write' && this.lacksAdditions
      if (adding) makeAdditions(this.db)
      const result = work(this)
      this.statement('COMMIT').run()
      if (adding) this.lacksAdditions = false
      return result
    } catch (error) {
      this.forget()
      if (this.db.inTransaction) this.statement('ROLLBACK').run()
      throw error
    }
  }

  /** Takes the transaction's snapshot, and checks what another connection may have changed since the last. */
  private synchronize(): void {
    const dataVersion: unknown = this.statement('PRAGMA data_version').pluck().get()
    if (dataVersion === this.dataVersion && this.cache.size < MAX_CACHED) return
    this.forget()
    checkReader(this.db.name, this.statement('PRAGMA user_version').pluck().get())
    this.dataVersion = dataVersion
  }

  private forget(): void {
    this.cache.clear()
    this.folderLayers = new WeakMap()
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
