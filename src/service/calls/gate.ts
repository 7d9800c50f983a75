import type { Call } from '../../db/calls.ts'
import type { DiskView } from '../../db/folders/view.ts'
import { type Pricing, readPricing } from '../../db/money/pricing.ts'
import { decideCall } from '../../policy/call.ts'
import { type Decision, undecided } from '../../policy/decision.ts'
import { detour } from '../../policy/detour.ts'
import { describeFailure, failureOf, STATE_FAULTS, unlessFails } from '../../policy/errors.ts'
import type { Failure } from '../../policy/failure.ts'
import { assertKnown } from '../../policy/layers.ts'
import { limitsOf, savedLimits } from '../../policy/limits.ts'
import { remedyFor } from '../../policy/remedy.ts'
import { metersCalls, mustWait } from '../../policy/spending.ts'
import { rerouted, type Turn } from '../../policy/turn.ts'
import type { Admission, CallEnding, HostSession, ModelCall } from '../host/contract.ts'
import type { Parts } from '../parts.ts'
import type { Binder } from '../sessions/binder.ts'
import { recordOf } from './audit.ts'
import { createReservations } from './reservations.ts'

/** With `upcoming`, the decision of the session's turn as it now stands. */
type Admitted = Admission & { upcoming?: Decision }

/** The last check before anything of a session reaches a provider. Whatever goes wrong here refuses the call. */
export function createGate(parts: Parts, binder: Binder) {
  const { host, sessions, journal, health } = parts
  const reserve = createReservations(parts)

  function decideNow(session: HostSession, call: ModelCall, turn: Turn | undefined, disk: DiskView | undefined) {
    const catalog = host.catalog.current
    const decided = turn?.decision ?? binder.decide(session).decision
    return sessions.readAgain(
      session,
      (state, tx) => {
        const { layers, lineage } = state
        assertKnown(layers)
        const upcoming = (turn && rerouted(turn, state, catalog)) ?? decided
        const conditions = {
          catalog,
          limits: savedLimits(limitsOf(layers, lineage !== undefined)),
          purse: state.purse?.(),
        }
        const decision = decideCall(call, upcoming, conditions, {
          ...turn,
          detour: (side) => detour(side, state, catalog),
        })
        const mixed = Boolean(decision.auto ?? decision.standsInFor ?? (call.strict && state.standIns?.().length))
        return {
          decision,
          upcoming,
          mixed,
          layers,
          purse: conditions.purse,
          root: lineage?.root ?? session.key,
          pricing: readPricing(tx),
        }
      },
      disk,
    )
  }

  /** With no page to open, the user is told the command. */
  function withRemedy(session: HostSession, error: Failure): Failure {
    const remedy = host.hasPage()
      ? undefined
      : unlessFails(STATE_FAULTS, () =>
          sessions.read(session, (state) => remedyFor(error, state, host.catalog.current)),
        )
    return remedy ? { ...error, message: `${error.message} From a terminal: ${remedy}` } : error
  }

  function refuse(session: HostSession, { purpose }: ModelCall, decision: Decision, root?: Call['root']): Admission {
    if (decision.error && purpose === 'turn' && session.parentId !== undefined) {
      const notice = `Subagent ${session.key.id} could not run, and a retry will fail alike. ${describeFailure(decision.error)}`
      host.sessions.live(session.parentId)?.notify(notice)
    }
    journal.call(recordOf(parts, session, { purpose, decision, root }))
    return {
      decision: { ...decision, error: decision.error && withRemedy(session, decision.error) },
      end: () => undefined,
    }
  }

  function finish(record: Call, pricing: Pricing, began: number, { mishap, ...ending }: CallEnding): void {
    const { route, at } = record
    if (mishap) health.failed({ ...mishap, route })
    else if (ending.outcome === 'ok') health.answered(route, at)
    const cost = ending.usage && pricing.costOf(route, ending.usage, at)
    journal.call(Object.assign(record, ending, { durationMs: Math.round(performance.now() - began), cost }))
  }

  /** Decides a model call and records it. Undefined means that it must wait for calls under way, and ask again. */
  function admit(session: HostSession, call: ModelCall, turn?: Turn, disk?: DiskView): Admitted | undefined {
    try {
      binder.secure(session)
      const { decision, upcoming, mixed, layers, purse, root, pricing } = decideNow(session, call, turn, disk)
      const { route = call.route, error } = decision
      if (error) return refuse(session, call, decision, root)
      const sent = { ...route, reasoningEffort: call.forcedEffort?.(route) ?? route.reasoningEffort }
      const record = recordOf(parts, session, { purpose: call.purpose, root, decision: { ...decision, route: sent } })
      const metered = purse !== undefined && metersCalls(purse)
      const settle = metered && !mustWait(purse, route) ? reserve(call, record, layers) : undefined
      if (metered && !settle) return undefined
      if (!metered) journal.call(record)
      const began = performance.now()
      function end(ending: CallEnding): void {
        finish(record, pricing, began, ending)
        settle?.(ending.usage)
      }
      return { decision, upcoming, mixed, end }
    } catch (error) {
      return refuse(session, call, { ...undecided(failureOf(error)), route: call.route })
    }
  }

  return { admit }
}

export type Gate = ReturnType<typeof createGate>
