import { describe, expect, test } from 'vitest'
import { boot, type Dsh, GLOBAL, hold, LONG, named, route, sharedHost } from '../harness/index.ts'

describe("a workspace's defaults", () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host))

  test("each workspace's new roots get its own rule, and DSH's default is left alone", async () => {
    const [one, two] = [await dsh.workspace('one'), await dsh.workspace('two')]
    await dsh.save(one.scope, { model: route('acme/big high') })
    await dsh.save(two.scope, { model: route('zeta/cheap low'), preset: 'code' })
    const [a, b, c] = [await dsh.session('one'), await dsh.session('two'), await dsh.session('three')]

    expect(await Promise.all([a, b, c].map((session) => session.picker()))).toEqual([
      'acme/big high',
      'zeta/cheap low',
      'acme/stale',
    ])
    expect([await a.routeOf(), await b.routeOf(), await c.routeOf()]).toEqual([
      'acme/big high',
      'zeta/cheap low',
      'acme/stale',
    ])
    expect([await a.preset(), await b.preset()]).toEqual(['standard', 'code'])
    expect(await dsh.hostDefault()).toBe('acme/stale')
    expect(await a.explain()).toMatchObject({ source: 'default', origin: one.scope })
    expect(await c.explain()).toMatchObject({ source: 'host' })
  })

  test('a subfolder takes each field from the nearest folder above that sets it', async () => {
    await dsh.save((await dsh.workspace('top')).scope, { model: route('acme/big high'), preset: 'code' })
    await dsh.save((await dsh.workspace('top/middle')).scope, { model: route('acme/small low') })
    const session = await dsh.session('top/middle/bottom')
    const sibling = await dsh.session('top-not-inside')
    expect([await session.routeOf(), await session.preset()]).toEqual(['acme/small low', 'code'])
    expect(await sibling.explain()).toMatchObject({ source: 'host' })
  })

  test('a prompt in the same instant as the creation waits for both defaults', async () => {
    const { scope, path } = await dsh.workspace('instant')
    await dsh.save(scope, { model: route('zeta/big high'), preset: 'minimal' })
    await dsh.inHost(
      async (ctx, { cwd, text }) => {
        const { sessions } = ctx.get('apiProxy')
        const { sessionId } = (await sessions.create({ rpcId: '1', payload: { cwd } })).result.value
        await sessions.prompt({ rpcId: '2', payload: { sessionId, mode: 'queue', content: [{ type: 'text', text }] } })
      },
      { cwd: path, text: dsh.provider.script('instant') },
    )
    await dsh.quiet()
    expect(dsh.provider.turns('instant')).toMatchObject([
      { route: 'zeta/big high', tools: ['bash', 'str_replace_editor'] },
    ])
  })

  test('a pick over RPC is temporary: the next session starts on the default again', async () => {
    const { scope } = await dsh.workspace('temporary')
    await dsh.save(scope, { model: route('acme/small low') })
    const first = await dsh.session('temporary')
    await first.pick('zeta/big high')
    const second = await dsh.session('temporary')

    expect([await first.routeOf(), await second.routeOf()]).toEqual(['zeta/big high', 'acme/small low'])
    expect(await dsh.value('view', { scope })).toMatchObject({
      revision: 1,
      policy: { model: route('acme/small low') },
    })
    expect(await dsh.value('view', { scope: first.scope })).toMatchObject({ revision: 0 })
  })

  test('a changed rule moves blank sessions only, and never one that has its own choice', async () => {
    const { scope } = await dsh.workspace('changing')
    await dsh.save(scope, { model: route('acme/small low'), preset: 'code' })
    const [blank, used, chosen] = [
      await dsh.session('changing'),
      await dsh.session('changing'),
      await dsh.session('changing'),
    ]
    await used.say('Hello')
    // The same route and preset as the rule's, but now they are choices.
    await chosen.pick('acme/small low')
    await chosen.selectPreset('code')
    await dsh.save(scope, { model: route('acme/big high'), preset: 'minimal' })

    expect(await blank.picker()).toBe('acme/big high')
    expect([await blank.routeOf(), await used.routeOf(), await chosen.routeOf()]).toEqual([
      'acme/big high',
      'acme/small low',
      'acme/small low',
    ])
    expect([await blank.preset(), await used.preset(), await chosen.preset()]).toEqual(['minimal', 'code', 'code'])
  })

  test("a cleared rule gives a blank session back to DSH's defaults", async () => {
    const { scope } = await dsh.workspace('cleared')
    await (await dsh.session('elsewhere')).pick('acme/mid high')
    await dsh.save(scope, { model: route('zeta/cheap low'), preset: 'code' })
    const session = await dsh.session('cleared')
    await dsh.save(scope, { model: null, preset: null })
    expect([await session.routeOf(), await session.preset()]).toEqual(['acme/mid high', 'standard'])
  })

  test('a preset or a route that the creator named is a choice', async () => {
    const { scope, path } = await dsh.workspace('named')
    await dsh.save(scope, { model: route('zeta/cheap low'), preset: 'code' })
    expect(await (await dsh.session('named', { agentPreset: 'minimal' })).preset()).toBe('minimal')

    const bot = await dsh.directSession('bot', path, route('acme/plain'))
    await (await dsh.session('elsewhere')).pick('acme/big high')
    await bot.deliver({ kind: 'user' }, dsh.provider.script('bot'))
    expect(dsh.provider.routes('bot')).toEqual(['acme/plain'])
  })

  test("the later choice wins, between the picker and the session's model", async () => {
    const session = await dsh.session('later')
    await session.pick('acme/big high')
    await session.save({ model: route('zeta/cheap high') })
    expect([await session.picker(), await session.routeOf()]).toEqual(['zeta/cheap high', 'zeta/cheap high'])
    await session.pick('acme/small low')
    expect(await session.routeOf()).toBe('acme/small low')
    expect((await dsh.value('view', { scope: session.scope })).policy).toEqual({})
  })

  test("a pick during a turn waits for the next one on our route, and applies at once on DSH's", async () => {
    await dsh.save((await dsh.workspace('ours')).scope, { model: route('acme/small low') })
    for (const [workspace, expected] of [
      ['ours', ['acme/small low']],
      ['theirs', ['acme/mid low', 'zeta/big high']],
    ] as const) {
      const session = await dsh.session(workspace)
      if (workspace === 'theirs') await session.pick('acme/mid low')
      const pause = hold()
      await session.send(dsh.provider.script(workspace, pause.step))
      await pause.reached
      await session.pick('zeta/big high')
      pause.release()
      await dsh.quiet()
      expect(dsh.provider.routes(workspace)).toEqual(expected)
      expect([await session.picker(), await session.routeOf()]).toEqual(['zeta/big high', 'zeta/big high'])
    }
  })
})

test('defaults and unused picks apply to blank sessions right after a restart', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { model: route('acme/small low'), preset: 'code' })
  const [blank, picked] = [await dsh.session(), await dsh.session()]
  await picked.pick('zeta/big high')
  await dsh.quiet()
  await dsh.stop()
  await dsh.cli('set', 'model', 'acme/big high')
  await dsh.cli('set', 'preset', 'standard')
  await dsh.start()

  expect([await blank.routeOf(), await blank.preset()]).toEqual(['acme/big high', 'standard'])
  expect(await picked.routeOf()).toBe('zeta/big high')
})

test('a pick made while the plugin was off is never switched back', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { model: route('acme/small low') })
  const session = await dsh.session()
  await session.say('Hello')
  await dsh.restart({ plugin: false })
  await session.pick('zeta/big high')
  await session.say('Hello again')
  await dsh.restart({ plugin: true })
  expect(await session.routeOf()).toBe('zeta/big high')
})

test('an unusable default refuses the turn by name, and a pick gets past it', async () => {
  const dsh = await boot()
  await dsh.cli('set', 'model', 'acme/gone', '--force')
  const session = await dsh.session()
  expect([await session.routeOf(), await session.routeOf()]).toEqual([undefined, undefined])
  expect(await session.error()).toEqual(named('MODEL_UNAVAILABLE'))
  // With no request in its log, DSH would have this summarized on its own default.
  await session.say(LONG)
  await session.say(LONG)
  await session.command('/compact')
  expect(dsh.provider.calls).toEqual([])
  await session.pick('acme/big high')
  expect(await session.routeOf()).toBe('acme/big high')

  await dsh.cli('set', 'model', 'ACME/Small LOW')
  await dsh.cli('set', 'preset', 'gone')
  const other = await dsh.session()
  expect(await other.routeOf()).toBeUndefined()
  expect(await other.error()).toEqual(named('PRESET_UNAVAILABLE'))
  expect(await other.routeOf()).toBe('acme/small low')
})
