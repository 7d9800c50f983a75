import { setTimeout as sleep } from 'node:timers/promises'
import { isUnwritable } from '../faults.ts'
import type { Progress } from '../rebind.ts'
import type { Store } from '../store.ts'
import type { Transaction } from '../transaction.ts'
import { COUNT_OLD_CALLS, COUNT_PRUNED_CALLS } from './ledger-schema.ts'

/** Leaves the lock and the event loop free between batches. */
const PAUSE_MS = 5

/** How many calls of an older release may be missing from the ledger, or undefined if it is whole. */
function uncounted(tx: Transaction): number | undefined {
  const left = tx.lacksAdditions
    ? undefined
    : tx.statement('SELECT up_to FROM uncounted_calls WHERE NOT settled').pluck().get()
  return typeof left === 'number' ? left : undefined
}

const WAS_PRUNED = 'SELECT (SELECT total(calls) FROM daily_totals) > (SELECT total(calls + refused) FROM ledger_days)'

function countBatch(tx: Transaction): number | undefined {
  const left = uncounted(tx)
  tx.forget('spending')
  if (left) tx.db.exec(COUNT_OLD_CALLS)
  if (left === 0) {
    if (tx.statement(WAS_PRUNED).pluck().get()) tx.db.exec(COUNT_PRUNED_CALLS)
    tx.db.exec('UPDATE uncounted_calls SET settled = 1')
  }
  return uncounted(tx)
}

/** Makes the ledger of a store that an older release wrote whole, in small steps. A file that cannot be written is left. */
export async function catchUp(
  store: Store,
  { progress, signal }: { progress?: Progress; signal?: AbortSignal } = {},
): Promise<void> {
  const total = store.read(uncounted)
  try {
    for (let left = total; left !== undefined; await sleep(PAUSE_MS)) {
      if (signal?.aborted) return
      left = await store.writeWhenFree(countBatch)
      progress?.((total ?? 0) - (left ?? 0), total ?? 0)
    }
  } catch (error) {
    if (!isUnwritable(error)) throw error
  }
}
