import { type Facts, readFacts } from '../../db/facts.ts'
import type { DiskView } from '../../db/folders/view.ts'
import { findSession, type Observed, readSession, unknownSession } from '../../db/sessions.ts'
import type { Store } from '../../db/store.ts'
import type { Transaction } from '../../db/transaction.ts'
import { hasUnheldLimits, holdLimits } from '../../db/trust.ts'
import { keyText, type Lineage, type SessionKey } from '../../policy/binding.ts'
import { PolicyError, STATE_FAULTS, unlessFails } from '../../policy/errors.ts'
import { lineageCycle, type SessionState } from '../../policy/precedence.ts'
import type { Health } from '../calls/health.ts'
import type { Host, HostSession } from '../host/contract.ts'
import type { Journal } from '../journal/journal.ts'

type Work<T> = (state: SessionState, tx: Transaction) => T

/** Joins what the host shows of a session with what the store holds. */
export function sessionReader(host: Host, store: Store, journal: Journal, health: Health) {
  /** The stored ancestors of a session that `load` found. */
  const ancestors = new WeakMap<HostSession, HostSession[]>()
  const seen = new WeakMap<DiskView, { state: SessionState; asOf: symbol }>()

  /** A session by its ID, whether or not it is live. Nothing is resumed. */
  async function load(id: string): Promise<HostSession> {
    const session = await host.sessions.find(id)
    if (!session) throw unknownSession(id)
    // A binding names the ancestors, and a live session's are at hand, so their logs need not be read.
    if (host.sessions.live(id) || store.read((tx) => readFacts(tx, session.key).binding)) return session
    const line = [session]
    for (let parentId = session.parentId; parentId !== undefined && !line.some(({ key }) => key.id === parentId);) {
      const parent = await host.sessions.find(parentId)
      if (parent) line.push(parent)
      parentId = parent?.parentId
    }
    ancestors.set(session, line)
    return session
  }

  /** Runs `work` on the session's state, within one snapshot of the store, and of the folders: `disk`, or a new one. */
  function read<T>(session: HostSession, work: Work<T>, disk?: DiskView): T {
    if (session.history.error) throw new PolicyError(session.history.error)
    const { result, unheld } = store.read((tx) => {
      tx.disk = disk ?? tx.disk
      const state = readSession(tx, session.key, (key) => observe(tx, session, key))
      const outcome = { result: work(state, tx), unheld: hasUnheldLimits(tx, state.layers) && state.layers }
      if (disk && !outcome.unheld) seen.set(disk, { state, asOf: tx.asOf })
      return outcome
    })
    // Nothing may act on a file's limits before they are on record: the agent could edit the file.
    if (unheld) store.write((tx) => holdLimits(tx, unheld))
    return result
  }

  /** Like `read`, but takes the state that was last read with `disk`, if nothing has been committed since. */
  function readAgain<T>(session: HostSession, work: Work<T>, disk?: DiskView): T {
    const known = disk && seen.get(disk)
    const rests = health.restsFor(session.key.id)
    const same = known && store.read((tx) => tx.asOf === known.asOf && { result: work({ ...known.state, rests }, tx) })
    return same ? same.result : read(session, work, disk)
  }

  const facts = (tx: Transaction, key: SessionKey): Facts => ({ ...readFacts(tx, key), ...journal.unwritten(key) })

  /** The session itself, or a relative of it that is at hand. */
  function relative(session: HostSession, id: string): HostSession | undefined {
    if (session.key.id === id) return session
    return host.sessions.live(id) ?? ancestors.get(session)?.find(({ key }) => key.id === id)
  }

  /** For the audit, which names a root even when the store or the lineage is broken. */
  function rootOf(session: HostSession): SessionKey {
    const stored = unlessFails(STATE_FAULTS, () => read(session, ({ lineage }) => lineage))
    return (stored ?? unlessFails(['LINEAGE_INVALID'], () => trace(session)))?.root ?? session.key
  }

  /** A subagent's parent and root. Without a transaction, only sessions that are at hand are searched. */
  function trace(session: HostSession, tx?: Transaction, from = session): Lineage | undefined {
    const visited = new Set([session.key.id])
    let parent: SessionKey | undefined
    for (let id = session.parentId; id !== undefined;) {
      if (visited.has(id)) throw lineageCycle(id)
      visited.add(id)
      const known = relative(from, id)
      const found = known?.key ?? (tx && findSession(tx, id))
      // A session that is younger than its child has only reused the parent's ID.
      if (!found || found.createdAt > session.key.createdAt) {
        const lost = { id, createdAt: 0, workspace: session.key.workspace }
        return { parent: parent ?? lost, root: lost }
      }
      parent ??= found
      const root = tx && readFacts(tx, found).binding?.body.lineage?.root
      if (root ?? known?.parentId === undefined) return { parent, root: root ?? found }
      id = known?.parentId
    }
    return undefined
  }

  function observe(tx: Transaction, from: HostSession, key: SessionKey): Observed {
    const unwritten = journal.unwritten(key)
    const session = relative(from, key.id)
    if (!session || keyText(session.key) !== keyText(key)) return { unwritten }
    return {
      ...(session.parentId === undefined && session.routeIfLeftAlone()),
      unwritten,
      trace: () => trace(session, tx, from),
      beforePlan: session.beforePlan(),
      blank: !session.history.hasSent && !session.requested,
      context: () => session.measure(),
      switching: session.switching(),
      running: session.router?.turn?.sent,
      rests: health.restsFor(key.id),
      forkOf: session.forkOf,
      planningSince: () => session.planningSince(),
    }
  }

  return { load, read, readAgain, facts, relative, rootOf }
}

export type SessionReader = ReturnType<typeof sessionReader>
