import { createHash } from 'node:crypto'
import type { Insertable, Selectable } from 'kysely'
import manifest from '../../package.json' with { type: 'json' }
import { keyText, type SessionKey } from '../policy/binding.ts'
import { policyError, unlessFails } from '../policy/errors.ts'
import { canonicalJson } from '../policy/input.ts'
import { setsLimit } from '../policy/policy.ts'
import { codecs, decodeBody, encode, isKind } from './formats/index.ts'
import type { Body, Kind } from './kinds.ts'
import { landmarkOf } from './marker.ts'
import { build, query } from './query.ts'
import type { FactsTable, Subject } from './schema.ts'
import type { Transaction } from './transaction.ts'

export const RELEASE = manifest.version

// A fact's subject is a session's key. Other subjects leave parts of it empty.
export const folderSubject = (workspace: string): SessionKey => ({ id: '', createdAt: 0, workspace })
export const GLOBAL = folderSubject('')
const named = (id: string): SessionKey => ({ id, createdAt: 0, workspace: '' })
export const rebindSubject = (requestId: string): SessionKey => named(requestId)
export const creationSubject = (sessionId: string): SessionKey => named(sessionId)
// A kind that 0.1.0 lacks needs a subject of its own: that release refuses any subject with a fact that it cannot read.
export const identitySubject = (identity: string): SessionKey => named(`folder:${identity}`)
export const linkSubject = (path: string): SessionKey => named(`link:${path}`)
export const repositorySubject = (gitFolder: string): SessionKey => named(`git:${gitFolder}`)
export const trustSubject = (folder: string): SessionKey => named(`trust:${folder}`)
export const receiptSubject = (id: string): SessionKey => named(`spool:${id}`)
export const standInSubject = (session: SessionKey): SessionKey => named(`stand-ins:${keyText(session)}`)
export const CATALOG = named('catalog:')
export const HOST = named('host:')

export const keyOfRow = (row: Subject): SessionKey => ({
  id: row.session_id,
  createdAt: row.created_at,
  workspace: row.workspace,
})

export interface Fact<K extends Kind> {
  revision: number
  at: number
  body: Body<K>
}

/** The latest fact of each kind about one subject. */
export type Facts = { readonly [K in Kind]?: Fact<K> }

export type FactRow = Selectable<FactsTable>

export const factsAbout = (key: SessionKey) =>
  build
    .selectFrom('facts')
    .where('session_id', '=', key.id)
    .where('created_at', '=', key.createdAt)
    .where('workspace', '=', key.workspace)

const latestBefore = query((args: SessionKey & { kind: string }) =>
  factsAbout(args)
    .selectAll()
    .where('kind', '<', args.kind)
    .orderBy('kind', 'desc')
    .orderBy('revision', 'desc')
    .limit(1),
)

const byRequest = query((args: { requestId: string }) =>
  build.selectFrom('facts').selectAll().where('request_id', '=', args.requestId),
)

const insert = query((row: Insertable<FactsTable>) => build.insertInto('facts').values(row))

const tooNew = ({ session_id, workspace, kind, format, release }: FactRow) =>
  policyError(
    'STORE_TOO_NEW',
    `${session_id ? `Session ${session_id}` : workspace || 'The global policy'} has a record (${kind}, format ${format}) ` +
      `from dsh-model-policy ${release}, which ${RELEASE} cannot read. Upgrade the plugin.`,
  )

export function decode<K extends Kind>(kind: K, row: FactRow): Fact<K> {
  if (!codecs[kind].some(({ format }) => format === row.format)) throw tooNew(row)
  return { revision: row.revision, at: row.at, body: decodeBody(kind, row) }
}

const atRevision = query((args: SessionKey & { kind: string; revision: number }) =>
  factsAbout(args).selectAll().where('kind', '=', args.kind).where('revision', '=', args.revision),
)

export function readRevision<K extends Kind>(
  tx: Transaction,
  key: SessionKey,
  kind: K,
  revision: number,
): Fact<K> | undefined {
  const row = tx.first(atRevision, { ...key, kind, revision })
  return row && decode(kind, row)
}

/** One index seek per kind, however long the subject's history. What this release cannot read blocks this subject only. */
export const readFacts = (tx: Transaction, key: SessionKey): Facts =>
  tx.remember('facts', keyText(key), () => {
    const facts: Facts = {}
    const before = (kind: string) => tx.first(latestBefore, { ...key, kind })
    for (let row = before('\u{10FFFF}'); row; row = before(row.kind)) {
      if (!isKind(row.kind)) throw tooNew(row)
      Object.assign(facts, { [row.kind]: decode(row.kind, row) })
    }
    return facts
  })

/** For lists, where one subject that a newer release wrote must not hide the others. */
export const unlessTooNew = <T>(read: () => T): T | undefined => unlessFails(['STORE_TOO_NEW'], read)

/** A caller's UUID, and the fingerprint of the input that it stands for. */
export interface RequestKey {
  requestId: string
  fingerprint: string
}

/** Built from the caller's input, not from what it resolves to. Keys never expire, so the encoding must never change. */
export const requestKey = (method: string, { requestId, ...input }: { requestId: string }): RequestKey => ({
  requestId,
  fingerprint: createHash('sha256')
    .update(canonicalJson([method, input]))
    .digest('hex'),
})

/** The fact that this request already wrote, if it has run before. */
export function replay<K extends Kind>(tx: Transaction, kind: K, request: RequestKey): Fact<K> | undefined {
  const row = tx.first(byRequest, request)
  if (!row || row.fingerprint === request.fingerprint) return row && decode(kind, row)
  throw policyError(
    'REQUEST_CONFLICT',
    `Request ${request.requestId} was already used with other input. Use a new UUID.`,
  )
}

/** Appends the subject's next fact of this kind, and returns its revision. */
export function append<K extends Kind>(
  tx: Transaction,
  key: SessionKey,
  kind: K,
  body: Body<K>,
  request?: RequestKey,
  at = Date.now(),
) {
  const encoded = encode(kind, body)
  if (!encoded) {
    throw policyError(
      'INVALID_REQUEST',
      `The ${kind} of ${key.id} has a name that is empty, too long or not plain text.`,
    )
  }
  const before = readFacts(tx, key)
  const revision = (before[kind]?.revision ?? 0) + 1
  if (key.createdAt === 0) for (const topic of ['layers', 'covering'] as const) tx.forget(topic)
  const { lastInsertRowid: id } = tx.run(insert, {
    session_id: key.id,
    created_at: key.createdAt,
    workspace: key.workspace,
    kind,
    revision,
    ...encoded.stored,
    request_id: request?.requestId ?? null,
    fingerprint: request?.fingerprint ?? null,
    at,
    release: RELEASE,
  })
  tx.keep('facts', keyText(key), { ...before, [kind]: { revision, at, body: encoded.asRead } })
  const tightens = kind === 'held' || ('set' in body && (setsLimit(body.set) || 'exempt' in body.set))
  if (id === 1 || tightens) tx.landmark = landmarkOf(id, at)
  return revision
}
