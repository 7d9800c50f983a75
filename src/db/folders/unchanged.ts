import { type Stats, statSync } from 'node:fs'
import { unlessSystemFails } from '../faults.ts'

/** The coarsest clock of any disk. Two changes that are closer together can leave a file with the same times. */
const CLOCK_TICK_MS = 2000
const MAX_KEPT = 1000

const sameStamp = (a: Stats, b: Stats) =>
  a.ctimeMs === b.ctimeMs && a.mtimeMs === b.mtimeMs && a.ino === b.ino && a.dev === b.dev && a.size === b.size

/** Keeps what `read` makes of a file, or of a folder's entries, for as long as one `stat` shows it to be unchanged. */
export function whileUnchanged<T>(read: (path: string) => T): (path: string) => T {
  const kept = new Map<string, { stats: Stats; value: T }>()
  return (path) => {
    const stats = unlessSystemFails(() => statSync(path, { throwIfNoEntry: false }))
    const known = kept.get(path)
    if (stats && known && sameStamp(stats, known.stats)) return known.value
    const settled = stats && Date.now() - Math.max(stats.ctimeMs, stats.mtimeMs) >= CLOCK_TICK_MS
    const value = read(path)
    if (kept.size >= MAX_KEPT) kept.clear()
    if (settled) kept.set(path, { stats, value })
    return value
  }
}
