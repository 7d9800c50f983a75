import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** Writes a private file so that a reader, or a crash, finds either the old text or the new. */
export function replaceFile(path: string, text: string, { flush = false } = {}): void {
  const partial = `${path}.${process.pid}.partial`
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  writeFileSync(partial, text, { mode: 0o600, flush })
  renameSync(partial, path)
}
