import { randomUUID } from 'node:crypto'
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { type CallRow, writeParted } from './calls.ts'
import { append, readFacts, receiptSubject, unlessTooNew } from './facts.ts'
import { unlessSystemFails } from './faults.ts'
import * as format2 from './formats/format-2.ts'
import { decodeBody, encode } from './formats/index.ts'
import { replaceFile } from './replace-file.ts'
import type { Store } from './store.ts'
import { deferrableKinds, type Unwritten, writeUnwritten } from './unwritten.ts'

// When DSH stops while the store cannot be written, the records that were waiting go to files beside the store.
// The next start takes each file in, once, whichever process gets there first.

/** One file is one transaction, so it is kept short. */
const CALLS_PER_FILE = 1000

export interface Spool {
  file: string
  id: string
  sessions: Unwritten[]
  calls: { id?: number; row: CallRow }[]
}

const prefixOf = (store: string) => `${basename(store)}.pending-`

function storedForm({ key, facts, base }: Unwritten) {
  const rows = deferrableKinds.flatMap((kind) => {
    const fact = facts[kind]
    const encoded = fact && encode(kind, fact.body)?.stored
    return encoded ? { kind, at: fact.at, ...encoded } : []
  })
  return { key, facts: rows, base: base && encode('binding', base)?.stored }
}

export function writeSpools(store: string, sessions: Unwritten[], calls: Spool['calls']): void {
  for (let start = 0; start === 0 || start < calls.length; start += CALLS_PER_FILE) {
    const id = randomUUID()
    const content = {
      id,
      sessions: start === 0 ? sessions.map(storedForm) : [],
      calls: calls.slice(start, start + CALLS_PER_FILE),
    }
    replaceFile(join(dirname(store), `${prefixOf(store)}${Date.now()}-${id}.json`), JSON.stringify(content), {
      flush: true,
    })
  }
}

/** The files that wait beside a store, oldest first. */
export const spoolFiles = (store: string): string[] =>
  (unlessSystemFails(() => readdirSync(dirname(store))) ?? [])
    .filter((name) => name.startsWith(prefixOf(store)) && name.endsWith('.json'))
    .toSorted()
    .map((name) => join(dirname(store), name))

/** Undefined if another process has taken it in meanwhile. Throws if this release cannot read it. */
export function readSpool(file: string): Spool | undefined {
  const text = unlessSystemFails(() => readFileSync(file, 'utf8'))
  if (text === undefined) return undefined
  const { id, sessions, calls } = format2.spool.parse(JSON.parse(text))
  const live = sessions.map(({ key, facts, base }): Unwritten => ({
    key,
    base: base && decodeBody('binding', base),
    facts: Object.fromEntries(
      facts.map((fact) => [fact.kind, { revision: 0, at: fact.at, body: decodeBody(fact.kind, fact) }]),
    ),
  }))
  return { file, id, sessions: live, calls }
}

export function takeIn(store: Store, { file, id, sessions, calls }: Spool): void {
  store.tryWrite((tx) => {
    if (readFacts(tx, receiptSubject(id)).receipt) return
    for (const unwritten of sessions) unlessTooNew(() => writeUnwritten(tx, unwritten))
    for (const call of calls) writeParted(tx, call.row, call.id)
    append(tx, receiptSubject(id), 'receipt', { calls: calls.length })
  })
  rmSync(file, { force: true })
}
