import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { readTree, readTrees } from '../../src/db/activity.ts'
import { decode, GLOBAL } from '../../src/db/facts.ts'
import { codecs, encode } from '../../src/db/formats/index.ts'
import { savePolicy } from '../../src/db/policies.ts'
import { rebind } from '../../src/db/rebind.ts'
import { readSession } from '../../src/db/sessions.ts'
import { keyText } from '../../src/policy/binding.ts'
import { decide } from '../../src/policy/decide.ts'
import { explain } from '../../src/policy/explain.ts'
import { formatRoute } from '../../src/policy/notation.ts'
import { derivedId } from '../../src/service/roles/derived-id.ts'
import { shell } from '../harness/sqlite.ts'
import { catalog, check, policy, root as anyRoot, turn } from '../policy/arbitraries.ts'
import { storeOfFormat } from './temporary.ts'

/** Checks that every fact of a fixture reads, and would be written again as it is. Returns its facts and sessions. */
function openWhole(format: number) {
  const { store, path } = storeOfFormat(format)
  const rows = shell(path, 'SELECT * FROM facts')
  for (const row of rows) {
    const again = encode(row.kind, decode(row.kind, row).body)!.stored
    expect([again.format, JSON.parse(again.body)]).toEqual([row.format, JSON.parse(row.body)])
  }
  const sessions = store.read((tx) =>
    readTrees(tx, { days: 100_000 })
      .rows.flatMap(({ root }) => readTree(tx, { root }).rows)
      .map(({ session }) => explain(readSession(tx, session), undefined)),
  )
  return { store, path, rows, sessions }
}

// Once its format is released, a fixture is never written again: every later release must open it, whole.
test('a store of format 1 opens, whole', async () => {
  const { store, path, rows, sessions } = openWhole(1)
  expect(rows).toHaveLength(25)
  expect(sessions.map(({ source, route }) => `${source} ${formatRoute(route!)}`)).toEqual([
    'role acme/big high',
    'role zeta/cheap low',
    'plan zeta/big high',
    'rebind acme/small low',
    'follow acme/big high',
    'auto acme/small low',
  ])
  expect(shell(path, 'SELECT count(*) calls, sum(input_tokens) tokens FROM requests')).toEqual([
    { calls: 19, tokens: 1900 },
  ])

  // Its request IDs still replay, and it takes new writes.
  const move = {
    from: { provider: 'acme', model: 'plain' },
    to: { provider: 'acme', model: 'small', reasoningEffort: 'low' },
  }
  expect(await rebind(store, { requestId: '00000000-0000-4000-8000-000000000003', ...move })).toMatchObject({
    subagents: 1,
  })
  const save = { requestId: crypto.randomUUID(), scope: { kind: 'global' }, expectedRevision: 1, set: { roles: null } }
  expect(store.write((tx) => savePolicy(tx, { key: GLOBAL }, save))).toEqual({ revision: 2 })
})

test('a store of format 2 opens, whole', () => {
  const { rows, sessions } = openWhole(2)
  const kinds = Object.keys(codecs).filter((kind) => codecs[kind].some(({ format }) => format === 2))
  expect(new Set(rows.filter(({ format }) => format === 2).map(({ kind }) => kind))).toEqual(new Set(kinds))
  expect(sessions.map(({ source, route, origin }) => [source, formatRoute(route!), origin?.kind])).toEqual([
    ['default', 'zeta/big high', 'file'],
    ['policy', 'zeta/cheap low', 'file'],
    ['default', 'acme/big high', 'workspace'],
    ['specialist', 'acme/small low', 'workspace'],
    ['rebind', 'zeta/big low', undefined],
  ])
})

test("a planner's ID still derives from its request's UUID as it did then", () => {
  expect(derivedId('planner', '00000000-0000-4000-8000-000000000002')).toBe('5d9b53ac-26fc-590e-aca1-9e2f5b5ed493')
})

test("the text of a session's key, from which an executor's ID derives, is as it was then", () => {
  expect(keyText({ id: 'a', createdAt: 1, workspace: '/b' })).toBe('["a",1,"/b"]')
})

test('a body is written in the oldest format that can hold it, and reads back the same', () =>
  check(policy('global'), anyRoot, turn, (saved, session, input) => {
    const bodies = {
      policy: { set: saved, policy: saved, changed: {} },
      binding: decide(session, catalog, input).binding,
    }
    for (const [kind, body] of Object.entries(bodies)) {
      const row = encode(kind, body)!.stored
      expect([row.format, decode(kind, row).body]).toEqual([
        body.task ||
        body.auto?.signals.includes('unrated') ||
        body.passedOver?.length > (body.auto?.rejected.length ?? 0)
          ? 2
          : 1,
        body,
      ])
    }
  }))

test('what no format can hold is never written with a part left out', () => {
  const route = { provider: 'p', model: 'a' }
  const binding = { route, source: 'own', reason: '', passedOver: [], basis: { source: 'own', selection: route } }
  expect(encode('binding', binding)?.stored).toMatchObject({ format: 1 })
  expect(encode('binding', { ...binding, passedOver: [{ route, why: 'of a later release' }] })).toBeUndefined()
  expect(encode('policy', { set: {}, policy: { ofALaterRelease: true }, changed: {} })).toBeUndefined()
})

test('a format imports no live schema', () => {
  const folder = new URL('../../src/db/formats/', import.meta.url)
  const sources = readdirSync(folder).filter((name) => name.startsWith('format-'))
  const imports = sources.flatMap((name) => readFileSync(new URL(name, folder), 'utf8').match(/(?<=from ').*(?=')/g)!)
  expect(new Set(imports.filter((path) => !path.startsWith('./format-')))).toEqual(new Set(['zod/mini']))
})
