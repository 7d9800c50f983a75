import { createHash } from 'node:crypto'
import { join, relative } from 'node:path'
import type { PolicyError } from '../policy/errors.ts'
import type { Layer } from '../policy/layers.ts'
import { absolutePath } from './folders/paths.ts'

export const journalModes = ['wal', 'delete', 'truncate', 'persist'] as const
type JournalMode = (typeof journalModes)[number]

export interface StoreOptions {
  path: string
  /** Left out, an existing file keeps its mode and a new one gets WAL. */
  journalMode?: JournalMode
  /** The file that says that this home has had this store. A store that no profile uses has none. */
  marker?: string
  /** Layers that hold in this process alone, and are saved nowhere. */
  processLayers?: () => Layer[]
  /** Why the store must not be used at all, such as a config that leaves its path in doubt. */
  fault?: PolicyError
}

/** DSH's home, by DSH's own rule. */
export const homeFolder = (base: string): string => absolutePath(process.env.DSH_HOME?.trim() || '~/.dsh', base)

/** Profiles share their sessions, so by default they share one store. */
export const storePath = (home: string): string => join(home, 'model-policy', 'policy.sqlite')

export const markerFolder = (home: string): string => join(home, '.model-policy-stores')

/** Named by the store's place relative to the home, so that a home can be moved whole. */
export function markerPath(home: string, store: string): string {
  const place = relative(home, store)
  const name = createHash('sha256')
    .update(place.startsWith('..') ? store : place)
    .digest('hex')
  return join(markerFolder(home), name.slice(0, 16))
}
