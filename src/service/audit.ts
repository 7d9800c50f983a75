import type { Call } from '../db/calls.ts'
import { costOf } from '../policy/cost.ts'
import type { Failure } from '../policy/errors.ts'
import type { Price } from '../policy/policy.ts'
import type { CallEnding, HostSession } from './host/contract.ts'
import type { Journal } from './journal.ts'
import type { Sessions } from './sessions.ts'

type Started = Pick<Call, 'purpose' | 'route' | 'source'> & Partial<Pick<Call, 'root'>>

/** Records model calls: who, where, why and at what cost, and never what was said. */
export class Audit {
  private readonly sessions: Sessions
  private readonly journal: Journal

  constructor(sessions: Sessions, journal: Journal) {
    this.sessions = sessions
    this.journal = journal
  }

  /** Returns what to call when it ends. */
  started(session: HostSession, started: Started, prices: Price[] | undefined): (ending: CallEnding) => void {
    const call = this.record(session, started, { outcome: 'unfinished' })
    const begin = performance.now()
    return (ending) => {
      const cost = ending.usage && costOf(prices, call.route, ending.usage)
      this.journal.call(Object.assign(call, ending, { durationMs: performance.now() - begin, cost }))
    }
  }

  refused(session: HostSession, started: Started, refusal: Failure): void {
    this.record(session, started, { outcome: 'refused', errorCode: refusal.code })
  }

  /** For a call that the host makes by itself and reports no result of. */
  sent(session: HostSession, started: Started): void {
    this.record(session, started, { outcome: 'sent' })
  }

  private record(session: HostSession, started: Started, ending: Pick<Call, 'outcome' | 'errorCode'>): Call {
    const root = started.root ?? this.sessions.rootOf(session)
    const call = { ...started, ...ending, at: Date.now(), session: session.key, root }
    this.journal.call(call)
    return call
  }
}
