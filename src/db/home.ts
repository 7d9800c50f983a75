import { join } from 'node:path'
import { absolutePath } from './folders.ts'

/** DSH's home, by DSH's own rule. */
export const homeFolder = (base: string): string => absolutePath(process.env.DSH_HOME?.trim() || '~/.dsh', base)

/** Profiles share their sessions, so by default they share one store. */
export const storePath = (home: string): string => join(home, 'model-policy', 'policy.sqlite')
