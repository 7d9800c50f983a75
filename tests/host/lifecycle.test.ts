import { expect, test } from 'vitest'
import { boot, fanOut, GLOBAL, hold, look, ROLES, route, spawn, TIERS, tool } from '../harness/index.ts'
import { runDsh } from '../harness/install.ts'

test('unloading undoes everything, and reloading takes up the live agents', async () => {
  const dsh = await boot()
  const { script, routes } = dsh.provider
  const listeners = () =>
    dsh.inHost(
      (ctx) =>
        Object.values(Reflect.get(ctx.events, '_hooks'))
          .flat()
          .filter((hook) => hook.ctx.fiber.name === 'model-policy').length,
    )
  await dsh.save(GLOBAL, { subagents: route('zeta/cheap low'), model: route('acme/small low') })
  const [root, picked] = [await dsh.session(), await dsh.session()]
  expect(await listeners()).toBeGreaterThan(0)

  await dsh.setLoaded(false)
  expect(await listeners()).toBe(0)
  await expect(dsh.call('view', { scope: GLOBAL })).rejects.toThrow('404')
  await picked.pick('zeta/big high')
  const pause = hold()
  await root.send(script('root', spawn(script('stock', pause.step, look()))))
  await pause.reached

  await dsh.setLoaded(true)
  pause.release()
  await dsh.quiet()
  expect(routes('stock')).toEqual(['acme/stale'])
  await root.delegate(spawn(script('bound')))
  expect([routes('bound'), await picked.routeOf()]).toEqual([['zeta/cheap low'], 'zeta/big high'])
})

test("two processes see each other's saves on their next turn", async () => {
  const dsh = await boot()
  const root = await dsh.session()
  const sibling = await dsh.sibling()
  try {
    await sibling.save(GLOBAL, { model: route('zeta/big high'), preset: 'minimal' })
  } finally {
    await sibling.stop()
  }
  expect([await root.routeOf(), await root.preset()]).toEqual(['zeta/big high', 'minimal'])
})

test('after dsh plugin remove, every session opens and runs', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, {
    roles: ROLES,
    tiers: TIERS,
    model: { auto: 'balance' },
    preset: 'code',
    planMode: route('zeta/big high'),
  })
  const [root, planner] = [await dsh.session(), await dsh.planner()]
  await root.selectPreset('standard')
  await root.command('/policy cheap')
  await root.command('/plan')
  const child = await root.delegate(spawn('A task'))
  const executor = await planner.delegate(tool('execute_task', { description: 'Do it', prompt: 'A task' }))
  await dsh.withdraw('zeta', 'cheap')
  await root.delegate(spawn('This one fails, and its parent is told'))
  await dsh.stop()
  await runDsh(['plugin', '--profile', 'web', 'remove', 'dsh-model-policy'], { env: dsh.env })
  await dsh.start()

  await expect(dsh.call('status', {})).rejects.toThrow('404')
  for (const session of [root, planner, child, executor]) {
    const turns = (await session.events('turn/start')).length
    await session.say('Still there?')
    expect((await session.events('turn/start')).length).toBeGreaterThan(turns)
  }
})

test('a reload leaves no moment without a gate, though an executor is slow to stop', async () => {
  const dsh = await boot()
  const { script, turns } = dsh.provider
  await dsh.save(GLOBAL, { roles: ROLES, allowSubagents: [{ provider: 'zeta' }] })
  const [planner, root] = [await dsh.planner(), await dsh.session()]
  await root.say('Hello')
  // A tool that takes no notice of being cancelled, until the test lets it go.
  await dsh.inHost((ctx) => {
    globalThis.stuck = { reached: Promise.withResolvers(), released: Promise.withResolvers() }
    ctx.on('tools/execute', async ({ name }, next) => {
      if (name !== 'glob') return next()
      globalThis.stuck.reached.resolve()
      await globalThis.stuck.released.promise
      return next()
    })
  })
  await planner.send(
    script('planner', tool('execute_task', { description: 'Do it', prompt: script('executor', look()) })),
  )
  await dsh.inHost(() => globalThis.stuck.reached.promise)

  const reloading = dsh.reconfigure({ executorTools: ['web_fetch'] })
  await root.send(script('root', fanOut(12, '[[capped]]')))
  await expect.poll(() => turns('root')).toHaveLength(2)
  await dsh.inHost(() => globalThis.stuck.released.resolve())
  await reloading
  await root.say(script('after', fanOut(1, '[[capped]]')))
  expect([turns('capped'), (await root.children()).length]).toEqual([[], 13])
})

test('nor does a call slip through in the very instant of a reload', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { allow: [{ provider: 'zeta' }] })
  const { id } = await dsh.session()
  const attempts = await dsh.inHost(async (ctx, sessionId) => {
    const entry = [...ctx.get('loader').entries()].find(({ options }) => options.id === 'model-policy')
    const messages = [{ role: 'user', content: [{ type: 'text', text: 'Hello' }], source: { kind: 'user' } }]
    const call = async () =>
      Array.fromAsync(ctx.get('llm').stream({ provider: 'acme', model: 'big', sessionId, messages }))
    const reloading = entry.update({ config: { executorTools: ['web_fetch'] } })
    const calls = []
    // One call in each of the microtasks that the reload is made of.
    for (let tick = 0; tick < 300; tick++, await Promise.resolve()) calls.push(call().catch(({ code }) => code))
    await reloading
    return Promise.all(calls)
  }, id)
  expect(dsh.provider.calls).toEqual([])
  expect(new Set(attempts)).toEqual(new Set(['MODEL_POLICY_ROUTE_NOT_ALLOWED', 'MODEL_POLICY_STORE_UNAVAILABLE']))
})

test('a reload does not drop a prompt that is queued behind a planner', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { roles: ROLES })
  const planner = await dsh.planner()
  const pause = hold()
  await planner.send(dsh.provider.script('busy', pause.step))
  await pause.reached
  await planner.send('Keep this')
  await dsh.reconfigure({ executorTools: ['web_fetch'] })
  await planner.say(dsh.provider.script('after'))
  expect(JSON.stringify(dsh.provider.turns('after')[0].messages)).toContain('Keep this')
})
