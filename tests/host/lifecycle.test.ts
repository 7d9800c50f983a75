import { expect, test } from 'vitest'
import { boot, GLOBAL, hold, look, ROLES, route, spawn, TIERS, tool } from '../harness/index.ts'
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
