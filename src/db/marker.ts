import { existsSync, readFileSync, statSync } from 'node:fs'
import type Database from 'better-sqlite3'
import { unlessSystemFails, UnusableFile } from './faults.ts'
import type { StoreOptions } from './location.ts'
import { replaceFile } from './replace-file.ts'

// A marker is a small file in DSH's home, outside the store's folder. It says that the home has had this store, and
// names one fact that the store must hold. Without it, a store that was lost would look like a first run.

/** The latest save of a limit, or else the store's first fact, as `id:time`. Every later copy of the store has it. */
export type Landmark = string

export const landmarkOf = (id: number | bigint, at: number): Landmark => `${id}:${at}`

const readMarker = (marker: string) => unlessSystemFails(() => readFileSync(marker, 'utf8'))

/** A home that cannot be written has no marker, and still has its store. */
export function writeMarker({ marker }: StoreOptions, landmark: Landmark): void {
  if (marker) unlessSystemFails(() => replaceFile(marker, landmark))
}

/** Throws if the store is missing or empty, though there has been one. */
export function checkNotLost({ path, marker }: StoreOptions): void {
  // A journal is the only trace of a store that no release with markers has opened.
  const existed = marker !== undefined && (existsSync(marker) || existsSync(`${path}-wal`))
  if (existed && !statSync(path, { throwIfNoEntry: false })?.size) {
    throw new UnusableFile('it is missing or empty, though this home has had one')
  }
}

/** Throws if the file lacks the landmark. A store that has no landmark yet is given one. */
export function checkNotReplaced(db: Database.Database, options: StoreOptions): void {
  if (!options.marker) return
  const marked = readMarker(options.marker)
  const landmarks = `SELECT id || ':' || at FROM facts`
  if (marked) {
    const held = db.prepare(`${landmarks} WHERE id = ?`).pluck().get(Number.parseInt(marked))
    if (held !== marked) throw new UnusableFile('it is another store, or a copy from before the last limit was saved')
    return
  }
  const limits = `${landmarks} WHERE session_id = '' AND body -> 'policy' LIKE '%"allow%' ORDER BY id DESC`
  const [landmark = ''] = [limits, `${landmarks} ORDER BY id`].flatMap((sql) =>
    db.prepare<[], string>(`${sql} LIMIT 1`).pluck().all(),
  )
  if (landmark !== marked) writeMarker(options, landmark)
}
