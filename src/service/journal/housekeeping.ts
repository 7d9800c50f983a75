import { existsSync } from 'node:fs'
import { countOldRefusals, hasUncountedRefusals } from '../../db/additions.ts'
import { surveyFolders } from '../../db/folders/survey.ts'
import { STORE_FAULTS, unlessFails } from '../../policy/errors.ts'
import type { Parts } from '../parts.ts'

const AFTER_BOOT_MS = 500
const BETWEEN_BATCHES_MS = 20
const RETRY_MS = 5000

/** Brings a store that an older release wrote up to date, after boot and in small steps. Returns how to stop. */
export function keepHouse({ store }: Parts): () => void {
  let surveyed = false
  /** Returns when to go on, if anything is left. */
  function step(): number | undefined {
    if (!existsSync(store.path)) return undefined
    if (!surveyed) surveyFolders(store)
    surveyed = true
    if (!store.read(hasUncountedRefusals)) return undefined
    store.tryWrite(countOldRefusals, { durable: false })
    return BETWEEN_BATCHES_MS
  }
  function run(): void {
    const { delay } = unlessFails(STORE_FAULTS, () => ({ delay: step() })) ?? { delay: RETRY_MS }
    if (delay !== undefined) timer = setTimeout(run, delay).unref()
  }
  let timer = setTimeout(run, AFTER_BOOT_MS).unref()
  return () => clearTimeout(timer)
}
