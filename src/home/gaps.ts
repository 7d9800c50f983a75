import { existsSync } from 'node:fs'
import { unlessTooNew } from '../db/facts.ts'
import { readLayer, sharedTargets } from '../db/layers.ts'
import { storePath } from '../db/location.ts'
import { Store } from '../db/store.ts'
import type { Transaction } from '../db/transaction.ts'
import { type Allowed, isWithin } from '../policy/allow-list.ts'
import type { Gap } from '../policy/api.ts'
import { commandsToSave, shellWord } from '../policy/commands.ts'
import { STORE_FAULTS, unlessFails } from '../policy/errors.ts'
import { sameValue } from '../policy/input.ts'
import { type LimitField, limitsOf } from '../policy/limits.ts'
import type { Scope } from '../policy/scope.ts'
import { readProfiles } from './profiles.ts'

interface SavedLimit {
  scope: Scope
  field: LimitField
  allowed: Allowed[]
}

/** Every limit in a store. One that cannot be read refuses all turns, and is reported elsewhere. */
function limitsIn(store: Store): SavedLimit[] {
  const read = (tx: Transaction) => sharedTargets(tx).flatMap(({ key }) => unlessTooNew(() => readLayer(tx, key)) ?? [])
  const layers = existsSync(store.path) ? unlessFails(STORE_FAULTS, () => store.read(read)) : undefined
  return (layers ?? []).flatMap((layer) => limitsOf([layer], true).map((limit) => ({ ...limit, scope: layer.scope })))
}

function limitsAt(path: string, open: Store): SavedLimit[] {
  const store = path === open.path ? open : new Store({ path })
  try {
    return limitsIn(store)
  } finally {
    if (store !== open) store.close()
  }
}

const keeps = (own: SavedLimit, other: SavedLimit) =>
  sameValue([own.scope, own.field], [other.scope, other.field]) && isWithin(own.allowed, other.allowed)

/**
 * Profiles share their sessions, so each must obey every limit that is saved in this home. These are the ones that do
 * not, or that cannot run at all. `open` is the caller's own store.
 */
export function findGaps(home: string, open: Store): Gap[] {
  const profiles = readProfiles(home)
  const paths = new Set([open.path, storePath(home), ...profiles.map(({ store }) => store.path)])
  const saved = new Map([...paths].map((path) => [path, limitsAt(path, open)]))
  const source = profiles.find((profile) => profile.source)?.source ?? 'dsh-model-policy'

  return profiles.flatMap(({ name: profile, state, store, file }): Gap[] => {
    const plugin = `dsh plugin --profile ${shellWord(profile)}`
    const cli = `${plugin} exec dsh-model-policy`
    if (state === 'invalid') {
      return [{ profile, why: state, detail: store.fault?.message, commands: [`\${EDITOR:-vi} ${shellWord(file)}`] }]
    }
    const own = state === 'active' ? (saved.get(store.path) ?? []) : []
    const ignored = [...saved.values()].flat().filter((limit) => !own.some((kept) => keeps(kept, limit)))
    if (ignored.length === 0 || state === 'computed') return []
    if (state === 'missing') return [{ profile, why: state, commands: [`${plugin} add ${shellWord(source)}`] }]
    if (state === 'disabled')
      return [{ profile, why: state, commands: [`${cli} doctor --enable ${shellWord(profile)}`] }]
    const commands = ignored.flatMap(({ scope, field, allowed }) => commandsToSave(scope, { [field]: allowed }, cli))
    return [{ profile, why: 'other-store', detail: store.path, commands: [...new Set(commands)] }]
  })
}
