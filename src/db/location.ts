import { join } from 'node:path'
import type { PolicyError } from '../policy/errors.ts'
import { absolutePath } from './folders.ts'

export const journalModes = ['wal', 'delete', 'truncate', 'persist'] as const
type JournalMode = (typeof journalModes)[number]

export interface StoreOptions {
  path: string
  /** Left out, an existing file keeps its mode and a new one gets WAL. */
  journalMode?: JournalMode
  /** Why the store must not be used at all, such as a config that leaves its path in doubt. */
  fault?: PolicyError
}

/** DSH's home, by DSH's own rule. */
export const homeFolder = (base: string): string => absolutePath(process.env.DSH_HOME?.trim() || '~/.dsh', base)

/** Profiles share their sessions, so by default they share one store. */
export const storePath = (home: string): string => join(home, 'model-policy', 'policy.sqlite')
