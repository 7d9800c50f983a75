import { expect, test } from 'vitest'
import { boot, GLOBAL, look, route, tool } from '../harness/index.ts'

const submit = tool('exit_plan_mode', { plan: '# Plan\nDo it.' })

test('the first request after the plan is approved is on the working route', async () => {
  const dsh = await boot()
  await dsh.approvePlans()
  await dsh.save(GLOBAL, { planMode: route('zeta/big high') })
  const [hosted, picked] = [await dsh.session(), await dsh.session()]

  for (const [session, working] of [
    [hosted, 'acme/stale'],
    [picked, 'acme/small low'],
  ] as const) {
    if (session === picked) await session.pick(working)
    await session.command('/plan')
    await expect.poll(() => session.picker()).toBe('zeta/big high')
    await session.say(dsh.provider.script(session.id, look(), submit, look()))
    expect(dsh.provider.turns(session.id).map((call) => call.route)).toEqual([
      'zeta/big high',
      'zeta/big high',
      working,
      working,
    ])
    expect(await session.picker()).toBe(working)
  }
  expect(dsh.sql(`SELECT source FROM binding_history WHERE session_id = '${picked.id}'`)).toEqual([
    { source: 'plan' },
    { source: 'own' },
  ])
})

test('leaving restores the earlier route after a restart, and a pick while planning wins', async () => {
  const dsh = await boot()
  const [session, overruled] = [await dsh.session(), await dsh.session()]
  await dsh.save(GLOBAL, { planMode: route('zeta/big high') })
  await session.say('Hello')
  for (const planner of [session, overruled]) await planner.command('/plan')
  await overruled.pick('acme/mid low')
  expect([await session.routeOf(), await overruled.routeOf()]).toEqual(['zeta/big high', 'acme/mid low'])

  await dsh.restart()
  expect([await session.routeOf(), await overruled.routeOf()]).toEqual(['zeta/big high', 'acme/mid low'])
  await session.command('/plan off')
  expect(await session.routeOf()).toBe('acme/stale')

  await overruled.command('/plan off')
  await overruled.command('/plan')
  expect(await overruled.routeOf()).toBe('zeta/big high')
  await overruled.save({ planMode: 'off' })
  expect(await overruled.routeOf()).toBe('acme/mid low')
})

test('neither a fork nor a turn that ended before its request stays on the planning route', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { planMode: route('zeta/big high') })
  const session = await dsh.session()
  await session.say('Hello')
  await session.command('/plan')
  await session.say('Plan it')
  const copy = await session.fork()
  for (const planner of [session, copy]) await planner.command('/plan off')
  await dsh.inHost((ctx) => {
    const once = ctx.on('agent/pre-step', () => (once(), { kind: 'reject' }))
  })
  expect([await session.routeOf(), await session.routeOf(), await copy.routeOf()]).toEqual([
    undefined,
    'acme/stale',
    'acme/stale',
  ])
})
