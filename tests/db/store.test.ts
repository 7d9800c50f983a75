import { randomUUID } from 'node:crypto'
import { readdirSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { append, folderSubject, GLOBAL, readFacts, requestKey } from '../../src/db/facts.ts'
import { readLayer, ruledFolders } from '../../src/db/layers.ts'
import { Store } from '../../src/db/store.ts'
import { lock, shell } from '../harness/sqlite.ts'
import { route, SEEDED } from '../policy/arbitraries.ts'
import { save, temporaryStore } from './temporary.ts'

const global = { kind: 'global' }

test('any run of saves and replays, from two connections, ends as a plain model of the rules predicts', async () => {
  const { store, path } = temporaryStore()
  const other = new Store({ path })
  const change = fc.oneof(
    fc.record({ subagents: fc.option(route) }),
    fc.record({ followParent: fc.option(fc.boolean()), planMode: fc.option(route) }),
  )
  const step = fc.record({
    set: change,
    behind: fc.nat(2),
    request: fc.nat(5),
    connection: fc.constantFrom(store, other),
  })
  const model = { revision: 0, policy: {}, changed: {} }

  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    const ids = Array.from({ length: 6 }, () => randomUUID())
    const used = new Map()
    for (const { set, behind, request, connection } of steps) {
      const expectedRevision = Math.max(0, model.revision - behind)
      const attempt = (input) =>
        save(connection, global, input.set, { requestId: ids[request], expectedRevision: input.expectedRevision })
      const earlier = used.get(request)
      if (earlier) {
        expect(attempt(earlier)).toEqual({ revision: earlier.revision })
        expect(() => attempt({ ...earlier, set: { preset: 'other' } })).toThrow('already used')
      } else if (Object.keys(set).some((field) => model.changed[field] > expectedRevision)) {
        expect(() => attempt({ set, expectedRevision })).toThrow('changed after')
      } else {
        expect(attempt({ set, expectedRevision })).toEqual({ revision: ++model.revision })
        used.set(request, { set, expectedRevision, revision: model.revision })
        for (const [field, value] of Object.entries(set)) {
          model.changed[field] = model.revision
          model.policy[field] = value ?? undefined
        }
      }
      expect(store.read((tx) => readLayer(tx, GLOBAL))).toEqual({
        scope: global,
        revision: model.revision,
        policy: model.policy,
      })
    }
  })
  await fc.assert(property, { ...SEEDED, numRuns: 60 })
  other.close()
  expect(shell(path, 'SELECT count(*) n FROM policy_history')).toEqual([{ n: model.revision }])
})

test('facts cannot be updated, deleted or replaced', () => {
  const { store, path } = temporaryStore()
  save(store, global, { followParent: true })
  const replacing = (id, revision, request) =>
    `REPLACE INTO facts SELECT ${id}, session_id, created_at, workspace, kind, ${revision}, format, '{}', ${request}, NULL, at, release FROM facts`
  const attempts = [
    'UPDATE facts SET at = 0',
    'DELETE FROM facts',
    replacing('id', 9, 'NULL'),
    replacing('NULL', 1, 'NULL'),
    replacing('NULL', 9, 'request_id'),
  ]
  for (const sql of attempts) expect(() => shell(path, sql), sql).toThrow('append-only')
})

test('the file is private, marked as ours, and synced on every commit, after a reopen and a relaxed write too', () => {
  const { store, path } = temporaryStore()
  save(store, global, { followParent: true })
  store.close()
  store.tryWrite(() => undefined, { durable: false })
  const pragmas = ['synchronous', 'fullfsync', 'journal_mode', 'application_id']
  expect(store.write(({ db }) => pragmas.map((name) => db.pragma(name, { simple: true })))).toEqual([
    2,
    1,
    'wal',
    0x44534d50,
  ])
  const modes = [dirname(path), ...readdirSync(dirname(path)).map((name) => join(dirname(path), name))].map(
    (file) => statSync(file).mode & 0o777,
  )
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600])
})

test("a fingerprint's encoding never changes, and ignores the order of keys", () => {
  const { fingerprint } = requestKey('save', {
    requestId: 'a',
    scope: global,
    set: { followParent: true },
    expectedRevision: 0,
  })
  expect(
    requestKey('save', { requestId: 'b', expectedRevision: 0, set: { followParent: true }, scope: global }).fingerprint,
  ).toBe(fingerprint)
  expect(fingerprint).toBe('395b834a7650adff95bcbf2b9d324c71a8c0373cb359a5ba720664c6da0ba15f')
})

test('an older and a newer release share one file', () => {
  const { store, path, folder } = temporaryStore()
  const workspace = { kind: 'workspace', path: folder }
  save(store, workspace, { followParent: true })
  shell(
    path,
    `CREATE TABLE later (anything);
     INSERT INTO facts SELECT NULL, session_id, created_at, workspace, kind, 2, 99, '{"new":"shape"}', NULL, NULL, at, '2.0.0' FROM facts`,
  )
  expect(() => save(store, workspace, { followParent: false })).toThrow(
    '(policy, format 99) from dsh-model-policy 2.0.0',
  )
  expect(save(store, global, { followParent: true })).toEqual({ revision: 1 })
  expect(store.read(ruledFolders)).toEqual([{ path: folder, orphaned: false }])

  shell(path, 'PRAGMA user_version = 2')
  expect(() => store.read((tx) => readFacts(tx, GLOBAL))).toThrow('needs a newer dsh-model-policy')
})

test('a write waits for a lock without blocking, and readers go on meanwhile', async () => {
  const { store, path } = temporaryStore()
  save(store, global, { followParent: true })
  const release = await lock(path)
  const pick = { route: { provider: 'p', model: 'a' }, policyRevision: 0, at: 1 }
  const writing = store.writeWhenFree((tx) => append(tx, { id: 's', createdAt: 1, workspace: '' }, 'pick', pick))
  expect(store.read((tx) => readLayer(tx, GLOBAL)).revision).toBe(1)
  await release()
  expect(await writing).toBe(1)
})

test('in a store that no profile uses, a write after the file was deleted goes to the file that others will open', () => {
  const { store, path } = temporaryStore()
  save(store, global, { followParent: true })
  rmSync(dirname(path), { recursive: true })
  save(store, global, { preset: 'code' })
  expect(shell(path, 'SELECT policy FROM policy_history')).toEqual([{ policy: '{"preset":"code"}' }])
})

test('a read that another connection overtakes gives one snapshot, not memory from before and a query from after', () => {
  const { store, path, folder } = temporaryStore()
  const other = new Store({ path })
  onTestFinished(() => other.close())
  const workspace = { kind: 'workspace', path: folder }
  save(store, global, { followParent: false })
  const saves = [global, workspace]
  const seen = store.read((tx) => {
    const remembered = readLayer(tx, GLOBAL)
    for (const scope of saves.splice(0)) save(other, scope, { followParent: true })
    return [remembered, readLayer(tx, folderSubject(folder))].map(({ policy }) => policy.followParent)
  })
  expect(seen).toEqual([true, true])
})

test('a sync writes to the journal, since SQLite syncs no commit that is empty', () => {
  const { store, path } = temporaryStore()
  save(store, global, { followParent: true })
  const before = statSync(`${path}-wal`).size
  store.sync()
  expect(statSync(`${path}-wal`).size).toBeGreaterThan(before)
})

test('a bug in the work is not blamed on the store', () => {
  const { store } = temporaryStore()
  expect(() => store.write((tx) => tx.missing())).toThrow(TypeError)
})
