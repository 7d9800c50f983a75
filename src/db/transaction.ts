import type Database from 'better-sqlite3'
import type { Compilable } from 'kysely'
import { makeAdditions, standInForAdditions } from './additions.ts'
import { checkReader, DURABLE, RELAXED } from './connection.ts'
import { DiskView } from './folders/view.ts'
import type { StoreOptions } from './location.ts'
import type { Landmark } from './marker.ts'
import type { Query } from './query.ts'

const MAX_REMEMBERED = 512

/** What is worth not working out again. Whoever writes something that it rests on has it forgotten. */
type Topic = 'facts' | 'layers' | 'covering' | 'currency' | 'past-days' | 'spending' | 'holds'

/** A `relaxed` commit outlives a kill but not a power cut. */
export type Mode = 'read' | 'durable' | 'relaxed'

/** An open connection, handed out only inside a transaction, which may be one that only reads. */
export class Transaction {
  private readonly statements = new Map<string, Database.Statement>()
  readonly db: Database.Database
  private readonly memory = new Map<Topic, Map<string, unknown>>()
  /** The folders as this transaction sees them. */
  disk = new DiskView()
  /** The file is from an older release, and could not be written yet. */
  lacksAdditions: boolean
  /** A fact of this transaction that the store's marker is to name. */
  landmark?: Landmark
  /** Stays the same until any connection commits. */
  asOf = Symbol()
  private mustBegin = false
  private dataVersion: unknown
  private syncing = DURABLE
  /** Outside WAL mode, a commit that is not synced could damage the file. */
  private readonly mayRelax: boolean

  readonly options: StoreOptions

  constructor(db: Database.Database, options: StoreOptions) {
    this.options = options
    this.db = db
    this.lacksAdditions = standInForAdditions(db)
    this.mayRelax = db.pragma('journal_mode', { simple: true }) === 'wal'
  }

  /** Runs `work` and commits. */
  transact<T>(mode: Mode, work: (tx: Transaction) => T): T {
    this.landmark = undefined
    this.disk = new DiskView()
    try {
      const result = mode === 'read' ? this.read(work) : this.write(mode, work)
      this.mustBegin = false
      if (this.db.inTransaction) this.statement('COMMIT').run()
      if (mode !== 'read') this.lacksAdditions = false
      return result
    } catch (error) {
      this.mustBegin = false
      this.forgetAll()
      if (this.db.inTransaction) this.statement('ROLLBACK').run()
      throw error
    }
  }

  /** Most reads are answered from memory, so the snapshot is begun by the first query. It may show a later commit. */
  private read<T>(work: (tx: Transaction) => T): T {
    this.synchronize()
    const { asOf } = this
    this.mustBegin = true
    const result = work(this)
    if (this.asOf === asOf) return result
    this.forgetAll()
    return work(this)
  }

  private write<T>(mode: Mode, work: (tx: Transaction) => T): T {
    const syncing = mode === 'relaxed' && this.mayRelax ? RELAXED : DURABLE
    if (syncing !== this.syncing) this.db.exec(syncing)
    this.syncing = syncing
    this.begin('BEGIN IMMEDIATE')
    if (this.lacksAdditions) makeAdditions(this.db)
    const result = work(this)
    this.asOf = Symbol()
    return result
  }

  private begin(sql: string): void {
    this.mustBegin = false
    this.statement(sql).run()
    this.synchronize()
  }

  /** Checks what another connection may have changed. Within a transaction, this takes its snapshot. */
  private synchronize(): void {
    const dataVersion: unknown = this.statement('PRAGMA data_version').pluck().get()
    if (dataVersion === this.dataVersion) return
    this.forgetAll()
    checkReader(this.db.name, this.statement('PRAGMA user_version').pluck().get())
    this.dataVersion = dataVersion
  }

  private forgetAll(): void {
    this.memory.clear()
    this.asOf = Symbol()
  }

  /** Keeps a result across transactions, until another connection commits, we roll back, or it is forgotten. */
  remember<T>(topic: Topic, key: string, work: () => T): T {
    const known = this.memory.get(topic)
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- each topic has one reader
    return known?.has(key) ? (known.get(key) as T) : this.keep(topic, key, work())
  }

  keep<T>(topic: Topic, key: string, result: T): T {
    const known = this.memory.get(topic) ?? new Map<string, unknown>()
    if (known.size >= MAX_REMEMBERED) known.clear()
    this.memory.set(topic, known.set(key, result))
    return result
  }

  forget(topic: Topic): void {
    this.memory.delete(topic)
  }

  statement(sql: string): Database.Statement {
    if (this.mustBegin) this.begin('BEGIN')
    let statement = this.statements.get(sql)
    if (!statement) this.statements.set(sql, (statement = this.db.prepare(sql)))
    return statement
  }

  all<Args, Row>(query: Query<Args, Row>, args: Args): Row[] {
    const { sql, parameters } = query(args)
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Kysely derived Row from this statement
    return this.statement(sql).all(parameters) as Row[]
  }

  /** For a query whose shape varies, and which is too rare to be worth compiling once. */
  select<Row>(rows: Compilable<Row>): Row[] {
    const { sql, parameters } = rows.compile()
    return this.all<object, Row>(() => ({ sql, parameters: [...parameters] }), {})
  }

  first<Args, Row>(query: Query<Args, Row>, args: Args): Row | undefined {
    return this.all(query, args)[0]
  }

  run<Args>(query: Query<Args, unknown>, args: Args): Database.RunResult {
    const { sql, parameters } = query(args)
    return this.statement(sql).run(parameters)
  }
}
