import { type Call, rowOf } from '../../db/calls.ts'
import { isBusy } from '../../db/faults.ts'
import { holdFor, readPurse } from '../../db/money/purse.ts'
import { totalTokens, type Usage } from '../../policy/cost.ts'
import { atWorst, forecast, type Sample, withSample } from '../../policy/forecast.ts'
import type { Layer } from '../../policy/layers.ts'
import { checkBudget, isNearCap, mustWait } from '../../policy/spending.ts'
import type { ModelCall } from '../host/contract.ts'
import type { Parts } from '../parts.ts'

/** How long a call waits for another process's lock before it is refused. */
const PATIENCE_MS = 5000

/** Under a budget, a call is on disk before it is sent, with what it is expected to spend, for every process to see. */
export function createReservations({ store, journal }: Parts) {
  let samples: readonly Sample[] = []
  const lockedOutSince = new WeakMap<ModelCall, number>()

  /** Returns what to call when the call has ended, or undefined if it must wait and ask again. */
  return function reserve(
    call: ModelCall,
    record: Call,
    layers: readonly Layer[],
  ): ((usage?: Usage) => void) | undefined {
    const estimated = call.promptTokens?.() ?? 0
    const expected = forecast(samples, estimated)
    let purse: ReturnType<typeof readPurse>
    const amountsOf = (usage: Usage) => ({
      cost: purse?.costOf(record.route, usage, record.at) ?? 0,
      tokens: totalTokens(usage) ?? 0,
    })
    try {
      const id = store.tryWrite(
        (tx) => {
          purse = readPurse(tx, layers, record.root)
          if (purse && (checkBudget(purse, record.route) ?? mustWait(purse, record.route))) return undefined
          return holdFor(tx, rowOf(record, tx.disk), amountsOf(expected), amountsOf(atWorst(expected)))
        },
        { durable: false },
      )
      if (id === undefined) return undefined
      journal.adopt(record, id)
    } catch (error) {
      const since = lockedOutSince.get(call) ?? Date.now()
      lockedOutSince.set(call, since)
      if (isBusy(error) && Date.now() - since < PATIENCE_MS) return undefined
      throw error
    }
    return (usage = {}) => {
      samples = withSample(samples, { estimated, usage })
      // Far from the cap the hold can stand in for the call until the journal's next write.
      if ([usage, atWorst(expected)].some((used) => purse && isNearCap(purse, amountsOf(used)))) journal.flush()
    }
  }
}
