import { createHash } from 'node:crypto'
import { v5 } from 'uuid'

/** A number from 0 up to 1 that depends only on its arguments, so that a seed replays its run's choices. */
export const chance = (...parts: unknown[]): number =>
  createHash('sha256').update(JSON.stringify(parts)).digest().readUInt32BE() / 2 ** 32

export const uuidOf = (...parts: unknown[]): string => v5(JSON.stringify(parts), v5.URL)
