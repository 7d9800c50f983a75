import { type Call, writeCall } from '../../db/calls.ts'
import { append, type Facts, readFacts } from '../../db/facts.ts'
import type { Body } from '../../db/kinds.ts'
import type { Store, Transaction } from '../../db/store.ts'
import { type Binding, keyText, type SessionKey } from '../../policy/binding.ts'
import { describeFailure, type Failure, failureOf, PolicyError } from '../../policy/errors.ts'
import { sameValue } from '../../policy/input.ts'

const RETRY_MS = 500
/** Calls that begin or end within this time share one commit. */
const GATHER_MS = 20
const CALLS_PER_COMMIT = 200
const MAX_WAITING_CALLS = 100_000

type Deferrable = 'binding' | 'pick' | 'preset' | 'selected'

interface Unwritten {
  key: SessionKey
  facts: Pick<Facts, Deferrable>
  /** The stored binding that the unwritten one follows. */
  base?: Binding
}

function writeFacts(tx: Transaction, { key, facts: { binding, pick, preset, selected }, base }: Unwritten): void {
  if (pick) append(tx, key, 'pick', pick.body)
  if (preset) append(tx, key, 'preset', preset.body)
  if (selected) append(tx, key, 'selected', selected.body)
  // If another process has moved the session meanwhile, as rebind does, its binding stands.
  if (binding && sameValue(readFacts(tx, key).binding?.body, base)) append(tx, key, 'binding', binding.body)
}

/** Writes that a running session must not wait or fail for. They are kept, and readable, until the store takes them. */
export class Journal {
  /** Why the last write failed, until one succeeds. */
  fault: Failure | undefined
  private readonly sessions = new Map<string, Unwritten>()
  private readonly calls = new Set<Call>()
  private readonly rows = new WeakMap<Call, number>()
  private timer: { handle: NodeJS.Timeout; delay: number } | undefined
  private closed = false
  private readonly store: Store
  private readonly warn: (message: string) => void

  constructor(store: Store, warn: (message: string) => void) {
    this.store = store
    this.warn = warn
  }

  unwritten(key: SessionKey): Facts | undefined {
    return this.sessions.size > 0 ? this.sessions.get(keyText(key))?.facts : undefined
  }

  /** Writes a fact now if the store is free. `base` is the binding that a new binding was decided from. */
  fact<K extends Deferrable>(key: SessionKey, kind: K, body: Body<K>, base?: Binding): void {
    const entry = this.sessions.get(keyText(key)) ?? { key, facts: {} }
    if (kind === 'binding' && !entry.facts.binding) entry.base = base
    Object.assign(entry.facts, { [kind]: { revision: 0, at: Date.now(), body } })
    this.sessions.set(keyText(key), entry)
    this.flush()
  }

  /** Writes a call soon, off the stream's path. Pass it again once it has ended. */
  call(call: Call): void {
    if (this.calls.size < MAX_WAITING_CALLS) this.calls.add(call)
    // A stream can outlive the plugin. Its ending is still written, and the file closed again.
    if (this.closed) this.close()
    else this.schedule(this.fault ? RETRY_MS : GATHER_MS)
  }

  /** Writes what it can, and schedules the rest. Facts wait briefly for a lock, unless the last wait was in vain. */
  flush(): void {
    clearTimeout(this.timer?.handle)
    this.timer = undefined
    const write = <T>(work: (tx: Transaction) => T, durable: boolean) =>
      this.closed || (durable && !this.fault) ? this.store.write(work) : this.store.tryWrite(work, { durable })
    try {
      for (const [id, entry] of this.sessions) {
        this.unlessHopeless(() => write((tx) => writeFacts(tx, entry), true))
        this.sessions.delete(id)
      }
      const batch = [...this.calls.values().take(this.closed ? Infinity : CALLS_PER_COMMIT)]
      if (batch.length > 0) {
        const written = write(
          (tx) => batch.map((call) => [call, writeCall(tx, call, this.rows.get(call))] as const),
          false,
        )
        for (const [call, id] of written) {
          this.rows.set(call, id)
          this.calls.delete(call)
        }
      }
      this.fault = undefined
      if (this.calls.size > 0) this.schedule(0)
    } catch (error) {
      if (!this.fault) this.warn(`Records are waiting to be written. ${describeFailure(failureOf(error))}`)
      this.fault = failureOf(error)
      this.schedule(RETRY_MS)
    }
  }

  close(): void {
    this.closed = true
    this.flush()
    this.store.close()
  }

  /** A record that the store will never take must not hold up the others. */
  private unlessHopeless(write: () => void): void {
    try {
      write()
    } catch (error) {
      if (!(error instanceof PolicyError && error.is('INVALID_REQUEST'))) throw error
      this.warn(describeFailure(error.failure))
    }
  }

  private schedule(delay: number): void {
    if (this.closed || (this.timer && this.timer.delay <= delay)) return
    clearTimeout(this.timer?.handle)
    this.timer = { handle: setTimeout(() => this.flush(), delay).unref(), delay }
  }
}
