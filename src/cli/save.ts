import { conflictsOf, lastSeenOfHost } from '../db/conflicts.ts'
import type { Target } from '../db/layers.ts'
import { checkSave, type Save, savePolicy } from '../db/policies.ts'
import type { Store } from '../db/store.ts'
import type { Transaction } from '../db/transaction.ts'
import { findGaps } from '../home/gaps.ts'
import type { Value } from '../policy/api.ts'
import { commandsToSave } from '../policy/commands.ts'
import { describeConflict } from '../policy/conflicts.ts'
import { routesIn, setsLimit } from '../policy/policy.ts'
import { note } from './output.ts'
import { home } from './place.ts'

export const UNCHECKED = "The CLI cannot check DSH's catalog: with a name that DSH lacks, turns will be refused."

/** Makes one save, and says on stderr what it breaks and who will not obey it. A dry run makes every check too. */
export async function saveAndWarn(
  store: Store,
  request: Save,
  targetOf: (tx: Transaction) => Target,
  { dryRun = false } = {},
): Promise<Value<'save'>> {
  function work(tx: Transaction) {
    const target = targetOf(tx)
    const conflicts = conflictsOf(tx, target, request.set, lastSeenOfHost(tx))
    return {
      conflicts,
      saved: dryRun ? { revision: checkSave(tx, target, request).own.revision } : savePolicy(tx, target, request),
    }
  }
  const { saved, conflicts } = dryRun ? store.read(work) : await store.writeWhenFree(work)
  for (const conflict of conflicts) {
    note(`Warning: ${describeConflict(conflict)}`)
    for (const fix of commandsToSave(conflict.scope, conflict.fix ?? {})) note(`  To mend it: ${fix}`)
  }
  const limits = setsLimit(request.set)
  for (const { profile } of limits && !dryRun ? findGaps(home(), store) : []) {
    note(`Warning: the profile ${profile} does not obey this. Run doctor.`)
  }
  if (limits || request.set.preset || routesIn(request.set).length > 0) note(UNCHECKED)
  return saved
}
