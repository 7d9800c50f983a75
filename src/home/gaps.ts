import { existsSync } from 'node:fs'
import { isFolder } from '../db/folders/paths.ts'
import { limitsSavedIn } from '../db/layers.ts'
import { storePath } from '../db/location.ts'
import { markedStores } from '../db/marker.ts'
import { Store } from '../db/store.ts'
import { isWithin } from '../policy/allow-list.ts'
import type { Gap } from '../policy/api.ts'
import { commandsToSave, shellWord } from '../policy/commands.ts'
import { STORE_FAULTS, unlessFails } from '../policy/errors.ts'
import { sameValue } from '../policy/input.ts'
import { allowedBy, type Limit } from '../policy/limits.ts'
import type { Scope } from '../policy/scope.ts'
import { readProfiles } from './profiles.ts'

type SavedLimit = Limit & { scope: Scope }

/** A store that cannot be read refuses all turns, and is reported elsewhere. */
function limitsAt(path: string, open: Store): SavedLimit[] {
  if (!existsSync(path)) return []
  const store = path === open.path ? open : new Store({ path })
  try {
    return unlessFails(STORE_FAULTS, () => store.read(limitsSavedIn)) ?? []
  } finally {
    if (store !== open) store.close()
  }
}

const sameLimit = (a: SavedLimit, b: SavedLimit) => sameValue([a.scope, a.field], [b.scope, b.field])

const keeps = (own: SavedLimit, other: SavedLimit) => sameLimit(own, other) && isWithin(own.allowed, other.allowed)

/**
 * Profiles share their sessions, so each must obey every limit that is saved in this home. These are the ones that do
 * not, or that cannot run at all. `open` is the caller's own store.
 */
export function findGaps(home: string, open: Store): Gap[] {
  const profiles = readProfiles(home)
  const paths = new Set([open.path, storePath(home), ...markedStores(home), ...profiles.map(({ store }) => store.path)])
  const saved = new Map([...paths].map((path) => [path, limitsAt(path, open)]))
  const source = profiles.find((profile) => profile.source)?.source ?? 'dsh-model-policy'

  return profiles.flatMap(({ name: profile, state, store, file }): Gap[] => {
    const plugin = `dsh plugin --profile ${shellWord(profile)}`
    const cli = `${plugin} exec dsh-model-policy`
    const edit = `\${EDITOR:-vi} ${shellWord(file)}`
    if (state === 'invalid') {
      return [{ profile, why: state, detail: store.fault?.message, commands: [edit] }]
    }
    const own = state === 'active' ? (saved.get(store.path) ?? []) : []
    const ignored = [...saved.values()].flat().filter((limit) => !own.some((kept) => keeps(kept, limit)))
    if (ignored.length === 0 || state === 'computed') return []
    if (state === 'missing') return [{ profile, why: state, commands: [`${plugin} add ${shellWord(source)}`] }]
    if (state === 'disabled')
      return [{ profile, why: state, commands: [`${cli} doctor --enable ${shellWord(profile)}`] }]
    // Copying a limit over another would lift that one, so the command saves what all of them allow.
    const commands = ignored.flatMap((limit) => {
      const { scope, field } = limit
      if (scope.kind === 'workspace' && !isFolder(scope.path)) return []
      const joint = allowedBy([...saved.values()].flat().filter((other) => sameLimit(other, limit)))
      return joint.length > 0 ? commandsToSave(scope, { [field]: joint }, cli) : edit
    })
    if (commands.length === 0) return []
    return [{ profile, why: 'other-store', detail: store.path, commands: [...new Set(commands)] }]
  })
}
