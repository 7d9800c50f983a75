import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { boot, GLOBAL, home, named, refusal, route, spawn, TIERS } from '../harness/index.ts'

const [acme, zeta] = [[{ provider: 'acme' }], [{ provider: 'zeta' }]]

test('a save says what it would break in the scopes around it, and the fix that it offers works', async () => {
  const dsh = await boot()
  const { scope } = await dsh.workspace()
  const preview = async (where, set) => (await dsh.value('previewSave', { scope: where, set })).conflicts

  const [bansDefault] = await preview(scope, { allow: zeta })
  expect(bansDefault).toMatchObject({
    scope,
    field: 'model',
    why: 'not-allowed',
    route: route('acme/stale'),
    allowed: zeta,
  })
  await dsh.save(scope, { allow: zeta, ...bansDefault.fix })
  expect(await (await dsh.session()).routeOf()).toBe('zeta/big low')
  expect(await preview(scope, { followParent: true })).toEqual([])

  const allowSubagents = [{ provider: 'zeta', model: 'cheap' }]
  const [bansInherited] = (await preview(GLOBAL, { allowSubagents })).filter(
    (found) => found.scope.kind === 'workspace',
  )
  expect(bansInherited).toMatchObject({ field: 'subagents', route: route('zeta/big'), origin: scope })
  await dsh.save(GLOBAL, { allowSubagents })
  await dsh.save(scope, bansInherited.fix!)
  await (await dsh.session()).delegate(spawn(dsh.provider.script('child')))
  expect(dsh.provider.routes('child')).toEqual(['zeta/cheap low'])

  expect(await preview(GLOBAL, { allow: acme })).toContainEqual(
    expect.objectContaining({ scope, why: 'nothing-allowed', fix: { allow: null } }),
  )
  // Tightening is always possible, and the refusal names what all the limits leave.
  await dsh.save(GLOBAL, { allow: [...acme, ...allowSubagents] })
  const refused = await dsh.session()
  await refused.say('Hello')
  expect(await refused.error()).toEqual(
    named('ROUTE_NOT_ALLOWED', { message: expect.stringContaining('allow zeta/cheap.') }),
  )
})

test('the CLI warns of the same, with the command that mends it, and keeps the tiers that a workspace needs', async () => {
  const dsh = await home()
  const here = ['--workspace', dsh.project('project')]
  await dsh.cli('set', 'tiers', JSON.stringify(TIERS))
  await dsh.cli('set', 'model', 'auto', ...here)
  expect(await dsh.cli('unset', 'tiers')).toMatchObject({ code: 2, stderr: expect.stringContaining(here[1]) })

  expect(await dsh.cli('set', 'allow', 'zeta/big high', ...here)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(`To mend it: dsh-model-policy set model 'zeta/big high' ${here.join(' ')}`),
  })
  expect((await dsh.cli('set', 'allow', 'acme')).stderr).toContain(`In workspace ${here[1]}, nothing can run`)
})

test('an empty path or ID, as from an unset variable, is bad input and saves nothing', async () => {
  const dsh = await home()
  await dsh.cli('show')
  for (const option of ['--workspace', '--session', '--store'])
    for (const command of [['set', 'allow', 'zeta'], ['audit']])
      expect((await dsh.cli(...command, option, '')).code).toBe(2)
  expect(dsh.sql('SELECT * FROM policy_history')).toEqual([])
})

test('a row with no effect is refused through the API too', async () => {
  const dsh = await boot()
  const set = { allow: [...acme, { provider: 'acme', model: 'big', efforts: ['low'] }] }
  expect(await dsh.call('save', { requestId: randomUUID(), scope: GLOBAL, expectedRevision: 0, set })).toEqual(
    refusal('INVALID_REQUEST', { message: expect.stringContaining('has no effect') }),
  )
})

test('rebind moves roots too, and leaves whatever a limit keeps off the new route', async () => {
  const dsh = await boot()
  const [{ scope }, bare] = [await dsh.workspace('client'), await dsh.workspace('bare')]
  const byHost = await dsh.session()
  await byHost.say('Hello')
  await dsh.save(GLOBAL, { model: route('acme/mid low') })
  await dsh.save(scope, { allow: acme, model: route('acme/big low') })
  await dsh.save(bare.scope, { allow: acme })
  const [byDefault, picked, limited] = [await dsh.session(), await dsh.session(), await dsh.session('client')]
  await picked.pick('acme/big high')
  await picked.say('Hello')
  const [free, kept] = [await byDefault.delegate(spawn('A task')), await limited.delegate(spawn('A task'))]

  const move = { from: { provider: 'acme' }, to: route('zeta/cheap high') }
  const preview = await dsh.value('previewRebind', move)
  expect(preview).toEqual({
    subagents: 1,
    roots: 3,
    rules: [{ scope: GLOBAL, fields: ['model'] }],
    stays: [
      { limit: { field: 'allow', origin: scope }, subagents: 1, roots: 1, rules: [{ scope, fields: ['model'] }] },
    ],
    blocked: [{ scope: bare.scope, fields: ['model'] }],
    dedicated: [],
    hostDefault: route('acme/big high'),
  })
  const requestId = randomUUID()
  const { code, stdout } = await dsh.cli('rebind', 'acme', 'zeta/cheap', 'high', '--yes', '--request-id', requestId)
  expect([code, stdout]).toEqual([1, expect.stringMatching(/1 rule\(s\) stay[^]*DSH's own default stays on acme\/big/)])
  expect(await dsh.value('rebind', { requestId, ...move })).toEqual(preview)

  for (const run of ['live', 'restarted']) {
    const taken = []
    for (const session of [byHost, byDefault, picked, free, limited, kept]) taken.push(await session.routeOf())
    expect(taken, run).toEqual([...Array(4).fill('zeta/cheap high'), 'acme/big low', 'acme/big low'])
    expect(await picked.picker()).toBe('zeta/cheap high')
    await dsh.restart()
  }
  await picked.pick('acme/mid low')
  expect(await picked.routeOf()).toBe('acme/mid low')

  await dsh.save(GLOBAL, { allow: acme })
  expect(await dsh.call('previewRebind', move)).toEqual(refusal('ROUTE_NOT_ALLOWED'))
})
