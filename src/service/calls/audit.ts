import type { Call } from '../../db/calls.ts'
import type { SessionKey } from '../../policy/binding.ts'
import { costOf, type Price } from '../../policy/cost.ts'
import type { Decision } from '../../policy/decision.ts'
import type { Admission, HostSession } from '../host/contract.ts'
import type { Parts } from '../parts.ts'

interface Audited {
  purpose: string
  decision: Pick<Decision, 'route' | 'source' | 'error'>
  root?: SessionKey
  prices?: Price[]
  /** The host makes this call by itself, and reports no result. */
  unobserved?: true
}

/** Records a call: who, where, why and at what cost, and never what was said. Returns what to call when it ends. */
export function audit({ sessions, journal }: Parts, session: HostSession, audited: Audited): Admission['end'] {
  const { purpose, root = sessions.rootOf(session), prices, unobserved } = audited
  const { route = { provider: '', model: '' }, source, error } = audited.decision
  const outcome = error ? 'refused' : unobserved ? 'sent' : 'unfinished'
  const call: Call = {
    at: Date.now(),
    session: session.key,
    root,
    purpose,
    route,
    source,
    outcome,
    errorCode: error?.code,
  }
  const begin = performance.now()
  journal.call(call)
  return (ending) => {
    const cost = ending.usage && costOf(prices, route, ending.usage)
    journal.call(Object.assign(call, ending, { durationMs: Math.round(performance.now() - begin), cost }))
  }
}
