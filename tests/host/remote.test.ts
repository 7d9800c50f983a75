import { randomUUID } from 'node:crypto'
import { rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { api } from '../../src/policy/api.ts'
import { boot, type Dsh, GLOBAL, refusal, route, Session, sharedHost, spawn } from '../harness/index.ts'

describe('the Remote API', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host))
  const save = (scope, set, more = {}) =>
    dsh.call('save', { requestId: randomUUID(), scope, expectedRevision: 0, set, ...more })
  const saves = () => dsh.sql('SELECT count(*) n FROM policy_history')[0].n

  test('two tabs conflict on the same field only', async () => {
    const { scope } = await dsh.session()
    expect(await save(scope, { subagents: route('acme/small low') })).toEqual({ ok: true, value: { revision: 1 } })
    expect(await save(scope, { followParent: true })).toEqual({ ok: true, value: { revision: 2 } })
    expect(await save(scope, { subagents: null, planMode: 'off' })).toEqual(refusal('REVISION_CONFLICT'))
    expect(await save(scope, { planMode: 'off' }, { expectedRevision: 9 })).toEqual(refusal('REVISION_CONFLICT'))
    expect((await dsh.value('view', { scope })).policy).toEqual({
      subagents: route('acme/small low'),
      followParent: true,
    })
  })

  test('a replayed UUID acts once, even at the same moment and after later saves', async () => {
    const { scope } = await dsh.workspace('replayed')
    const requestId = randomUUID()
    const replies = await Promise.all(
      Array.from({ length: 8 }, () => save(scope, { followParent: true }, { requestId })),
    )
    await dsh.save(scope, { followParent: false })
    replies.push(await save(scope, { followParent: true }, { requestId: requestId.toUpperCase() }))

    expect(replies).toEqual(Array.from({ length: 9 }, () => ({ ok: true, value: { revision: 1 } })))
    expect(await save(scope, { followParent: false }, { requestId })).toEqual(refusal('REQUEST_CONFLICT'))
    expect(await dsh.value('view', { scope })).toMatchObject({ revision: 2, policy: { followParent: false } })
  })

  test('bad input gets a named error that says why, and changes nothing', async () => {
    const { scope } = await dsh.session()
    const before = saves()
    const cases = [
      [GLOBAL, {}, 'INVALID_REQUEST', 'names no field'],
      [GLOBAL, { colour: 'red' }, 'INVALID_REQUEST', 'colour'],
      [GLOBAL, { subagents: { provider: 'acme' } }, 'INVALID_REQUEST', 'set.subagents.model'],
      [GLOBAL, { subagents: { auto: 'fast' } }, 'INVALID_REQUEST', 'efficiency'],
      [GLOBAL, { allow: [] }, 'INVALID_REQUEST', 'is empty'],
      [
        GLOBAL,
        { allow: Array.from({ length: 100_000 }, () => ({ provider: 'a' })) },
        'INVALID_REQUEST',
        'more than 1000',
      ],
      [GLOBAL, { preset: 'x'.repeat(513) }, 'INVALID_REQUEST', '512'],
      [GLOBAL, { roles: { enabled: true } }, 'INVALID_REQUEST', 'needs a planner'],
      [scope, { allow: [{ provider: 'acme' }] }, 'INVALID_REQUEST', 'cannot be set for a session'],
      [{ kind: 'workspace', path: 'relative' }, { followParent: true }, 'INVALID_REQUEST', 'relative path'],
      [{ kind: 'workspace', path: 'C:\\code' }, { followParent: true }, 'INVALID_REQUEST', 'Windows path'],
      [
        { kind: 'workspace', path: join(dsh.folder, 'none') },
        { followParent: true },
        'WORKSPACE_UNAVAILABLE',
        'not a folder',
      ],
      [{ kind: 'session', sessionId: 'nobody' }, { followParent: true }, 'SESSION_UNKNOWN', 'nobody'],
      [GLOBAL, { preset: 'gone' }, 'PRESET_UNAVAILABLE', 'standard'],
      [GLOBAL, { followParent: true, model: route('acme/gone') }, 'MODEL_UNAVAILABLE', 'does not list'],
      [GLOBAL, { model: route('deepseek-official/made-up') }, 'MODEL_UNAVAILABLE', 'does not list'],
      [GLOBAL, { model: route('acme/big max') }, 'MODEL_UNAVAILABLE', 'off, low, high'],
      [GLOBAL, { model: route('acme/plain low') }, 'MODEL_UNAVAILABLE', 'has no efforts'],
    ]
    for (const [target, set, code, cause] of cases) {
      expect(await save(target, set)).toEqual(refusal(code, { message: expect.stringContaining(cause) }))
    }
    expect(await save(GLOBAL, { followParent: true }, { requestId: '1' })).toEqual(refusal('INVALID_REQUEST'))
    expect(saves()).toBe(before)
  })

  test('what people type works like the clean form', async () => {
    const path = dsh.project('我的 项目')
    symlinkSync(path, join(dsh.folder, 'link'))
    const set = { preset: 'Code', subagents: { provider: ' ACME ', model: 'Small', reasoningEffort: 'LOW' } }
    await save({ kind: 'workspace', path: ` ${dsh.folder}/link/ ` }, set)
    expect(await dsh.value('view', { scope: { kind: 'workspace', path } })).toMatchObject({
      revision: 1,
      policy: { preset: 'code', subagents: route('acme/small low') },
    })
  })

  test('a rule whose folder is gone shows as orphaned, and can be cleared', async () => {
    const scope = { kind: 'workspace', path: dsh.project('doomed') } as const
    await dsh.save(scope, { followParent: true })
    rmSync(scope.path, { recursive: true })
    const listed = async () => (await dsh.value('status', {})).workspaces.filter(({ path }) => path === scope.path)
    expect(await listed()).toMatchObject([{ orphaned: true, hasRules: true }])
    await dsh.save(scope, { followParent: null })
    expect(await listed()).toEqual([])
  })

  test('fuzzed requests get a result with a known code, and save nothing', async () => {
    const before = saves()
    const odd = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.string({ unit: 'binary' }))
    const scope = fc.oneof(
      odd,
      fc.record({ kind: fc.constantFrom('workspace', 'session'), path: odd }),
      fc.record({ kind: fc.constant('session'), sessionId: odd }),
    )
    const pieces = {
      requestId: fc.oneof(fc.uuid(), odd),
      scope,
      sessionId: odd,
      days: odd,
      root: odd,
      from: odd,
      to: odd,
      workspaceId: odd,
      expectedRevision: fc.nat(2),
    }
    const requests = (method) => {
      const fields = { ...pieces, set: fc.dictionary(fc.constantFrom('model', 'allow', 'tiers', '__proto__'), odd) }
      const own = Object.keys(api[method].request.shape).map((name) => [name, fields[name] ?? odd])
      return fc.tuple(fc.constant(method), fc.oneof(odd, fc.record(Object.fromEntries(own))))
    }
    const property = fc.asyncProperty(fc.oneof(...Object.keys(api).map(requests)), async ([method, request]) => {
      const reply = await dsh.call(method, request)
      if (!reply.ok)
        expect(reply.error.code).toMatch(
          /^MODEL_POLICY_(INVALID_REQUEST|SESSION_UNKNOWN|ROLES_DISABLED|REVISION_CONFLICT)$/,
        )
    })
    await fc.assert(property, { seed: 7, numRuns: 600 })
    expect(saves()).toBe(before)
  })

  test('another plugin has the same methods on ctx.modelPolicy', async () => {
    const { id } = await dsh.session()
    const explained = await dsh.inHost((ctx, sessionId) => ctx.get('modelPolicy').explain({ sessionId }), id)
    expect(explained).toEqual(await dsh.call('explain', { sessionId: id }))
    expect(explained).toMatchObject({ ok: true, value: { source: 'host', route: route('acme/stale') } })
  })

  test('/policy shows the route and sets the subagent policy', async () => {
    const root = await dsh.session()
    expect((await root.command('/policy')).text).toContain('Route: acme/stale [host] Chosen by DSH.')
    expect((await root.command('/policy  Cheap　HIGH')).text).toContain('New subagents: zeta/cheap high [policy]')
    await root.delegate(spawn(dsh.provider.script('by-command')))
    expect(dsh.provider.routes('by-command')).toEqual(['zeta/cheap high'])

    expect(await root.command('/policy big')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('acme and zeta each have big'),
    })
    expect((await root.command('/policy smal')).text).toContain('Try acme/small')
    expect(await root.command('/policy follow')).toMatchObject({ kind: 'error' })
    await root.command('/policy org/tiny:free')
    await root.command('/policy follow on')
    expect((await dsh.value('view', { scope: root.scope })).policy).toEqual({
      subagents: route('zeta/org/tiny:free'),
      followParent: true,
    })
    await root.command('/policy reset')
    expect((await dsh.value('view', { scope: root.scope })).policy).toEqual({})
  })
})

test('a reused session ID adopts nothing', async () => {
  const dsh = await boot()
  const first = await dsh.session('project', { sessionId: 'reused' })
  await first.save({ model: route('zeta/big high'), subagents: route('zeta/cheap low') })
  await first.say('Hello')
  await dsh.stop()
  rmSync(join(dsh.home, 'sessions'), { recursive: true })
  await dsh.start()
  expect(await dsh.call('explain', { sessionId: 'reused' })).toEqual(refusal('SESSION_UNKNOWN'))

  await dsh.rpc.host('session.create', { sessionId: 'reused', cwd: dsh.project('project') })
  const second = new Session(dsh, 'reused')
  await second.say(dsh.provider.script('second', spawn(dsh.provider.script('its-child'))))
  expect([dsh.provider.routes('second'), dsh.provider.routes('its-child')]).toEqual([['acme/stale'], ['acme/stale']])
  expect(await dsh.value('view', { scope: second.scope })).toMatchObject({ revision: 0, policy: {} })
  expect(dsh.sql(`SELECT source FROM bindings WHERE session_id = 'reused' ORDER BY created_at`)).toEqual([
    { source: 'own' },
    { source: 'host' },
  ])
})
