import { type Call, rowOf, writeParted, writeRow } from '../../db/calls.ts'
import type { Facts } from '../../db/facts.ts'
import { isSystemError, sqliteCode } from '../../db/faults.ts'
import type { Body } from '../../db/kinds.ts'
import { readSpool, type Spool, spoolFiles, takeIn, writeSpools } from '../../db/spool.ts'
import type { Store } from '../../db/store.ts'
import type { Transaction } from '../../db/transaction.ts'
import { type Deferrable, type Unwritten, writeUnwritten } from '../../db/unwritten.ts'
import { type Binding, keyText, type SessionKey } from '../../policy/binding.ts'
import { describeFailure, failureOf, messageOf, PolicyError, STORE_FAULTS } from '../../policy/errors.ts'
import type { Failure } from '../../policy/failure.ts'

const RETRY_MS = 500
/** Calls that begin or end within this time share one commit. */
const GATHER_MS = 20
const CALLS_PER_COMMIT = 200
const MAX_WAITING_CALLS = 100_000

/** Writes that a running session must not wait or fail for. They are kept, and readable, until the store takes them. */
export class Journal {
  /** Why the last write failed, until one succeeds. */
  fault: Failure | undefined
  private readonly sessions = new Map<string, Unwritten>()
  private readonly calls = new Set<Call>()
  private readonly rows = new WeakMap<Call, number>()
  /** What was still waiting when an earlier run stopped. */
  private spools: Spool[] = []
  private timer: { handle: NodeJS.Timeout; delay: number } | undefined
  private closed = false
  private readonly store: Store
  private readonly warn: (message: string) => void

  constructor(store: Store, warn: (message: string) => void) {
    this.store = store
    this.warn = warn
    this.findSpools()
    if (this.spools.length > 0) this.schedule(0)
  }

  unwritten(key: SessionKey): Facts | undefined {
    if (this.sessions.size + this.spools.length === 0) return undefined
    const id = keyText(key)
    const spooled = this.spools.flatMap(({ sessions }) => sessions).filter((entry) => keyText(entry.key) === id)
    return [...spooled, this.sessions.get(id)].reduce<Facts>((all, entry) => ({ ...all, ...entry?.facts }), {})
  }

  /** Writes a fact now if the store is free. `base` is the binding that a new binding was decided from. */
  fact<K extends Deferrable>(key: SessionKey, kind: K, body: Body<K>, base?: Binding): void {
    const entry = this.sessions.get(keyText(key)) ?? { key, facts: {} }
    if (kind === 'binding' && !entry.facts.binding) entry.base = base
    Object.assign(entry.facts, { [kind]: { revision: 0, at: Date.now(), body } })
    this.sessions.set(keyText(key), entry)
    if (this.closed) this.close()
    else this.flush()
  }

  /** Writes a call soon, off the stream's path. Pass it again once it has ended. */
  call(call: Call): void {
    if (this.calls.size < MAX_WAITING_CALLS) this.calls.add(call)
    // A stream can outlive the plugin. Its ending is still written, and the file closed again.
    if (this.closed) this.close()
    else this.schedule(this.fault ? RETRY_MS : GATHER_MS)
  }

  /** Takes over a call that is already in the store, so that its ending goes to that row. */
  adopt(call: Call, id: number): void {
    this.rows.set(call, id)
  }

  /** Writes what it can, and schedules the rest. Facts wait briefly for a lock, unless the last wait was in vain. */
  flush(): void {
    clearTimeout(this.timer?.handle)
    this.timer = undefined
    const write = <T>(work: (tx: Transaction) => T, durable: boolean) =>
      this.closed || (durable && !this.fault) ? this.store.write(work) : this.store.tryWrite(work, { durable })
    try {
      // Older facts go first. A file with calls alone can wait for the next round.
      for (let spool = this.spools[0]; spool; spool = this.spools.some(hasFacts) ? this.spools[0] : undefined) {
        const taken = spool
        this.unlessHopeless(taken.file, () => takeIn(this.store, taken))
        this.spools.shift()
      }
      for (const [id, entry] of this.sessions) {
        this.unlessHopeless(`A record of ${entry.key.id}`, () => write((tx) => writeUnwritten(tx, entry), true))
        this.sessions.delete(id)
      }
      const batch = [...this.calls.values().take(this.closed ? Infinity : CALLS_PER_COMMIT)]
      const writeOne = (tx: Transaction, call: Call) =>
        this.unlessHopeless(`A call of ${call.session.id}`, () =>
          (this.closed ? writeParted : writeRow)(tx, rowOf(call, tx.disk), this.rows.get(call)),
        )
      const ids = batch.length > 0 ? write((tx) => batch.map((call) => writeOne(tx, call)), false) : []
      for (const [index, call] of batch.entries()) {
        if (ids[index] !== undefined) this.rows.set(call, ids[index])
        this.calls.delete(call)
      }
      // Whatever kept us from writing may have made another process stop with records waiting.
      if (this.fault && !this.closed) this.findSpools()
      this.fault = undefined
      if (this.calls.size + this.spools.length > 0) this.schedule(0)
    } catch (error) {
      if (!this.fault) this.warn(`Records are waiting to be written. ${describeFailure(failureOf(error))}`)
      this.fault = failureOf(error)
      this.schedule(RETRY_MS)
    }
  }

  /** What the store still cannot take is left beside it, for the next start. */
  close(): void {
    this.closed = true
    this.flush()
    this.store.close()
    if (this.sessions.size + this.calls.size === 0) return
    const calls = [...this.calls].map((call) => ({ id: this.rows.get(call), row: rowOf(call) }))
    try {
      writeSpools(this.store.path, [...this.sessions.values()], calls)
    } catch (error) {
      if (!isSystemError(error)) throw error
      this.warn(`${calls.length} call(s) could not be recorded: ${error.message}`)
    }
    this.sessions.clear()
    this.calls.clear()
  }

  private findSpools(): void {
    this.spools = spoolFiles(this.store.path).flatMap((file) => this.unlessHopeless(file, () => readSpool(file)) ?? [])
  }

  /** Only a fault of the store can pass. A record that fails in any other way must not hold up the rest. */
  private unlessHopeless<T>(what: string, work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      if (mayPass(error)) throw error
      this.warn(`${what} cannot be stored: ${messageOf(error)}`)
      return undefined
    }
  }

  private schedule(delay: number): void {
    if (this.closed || (this.timer && this.timer.delay <= delay)) return
    clearTimeout(this.timer?.handle)
    this.timer = { handle: setTimeout(() => this.flush(), delay).unref(), delay }
  }
}

const hasFacts = ({ sessions }: Spool) => sessions.length > 0

const mayPass = (error: unknown) =>
  !sqliteCode(error).startsWith('SQLITE_CONSTRAINT') &&
  (sqliteCode(error) !== '' || (error instanceof PolicyError && error.is(...STORE_FAULTS)))
