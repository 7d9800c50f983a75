import { join } from 'node:path'
import { expect, test } from 'vitest'
import { boot, GLOBAL, look, pluginRow, route } from '../harness/index.ts'
import { earliest, middle, newest } from './generations.ts'

// A headless run, ACP and the SDK each choose a session's route in their own way, and have no picker that we can set.

test.skipIf(!newest)("a session that DSH routes follows its adapter's effort, and a headless resume", async () => {
  const dsh = await boot(newest)
  const [following, resumed] = [await dsh.session(), await dsh.session()]
  const assume = (effort) => dsh.inHost((ctx, usual) => ctx.get('standIn').defaultEffort(usual), effort)
  for (const effort of ['high', 'low']) {
    await assume(effort)
    expect(await following.routeOf()).toBe(`acme/stale ${effort}`)
  }
  await assume('high')
  expect(await (await following.fork()).routeOf()).toBe('acme/stale high')
  await dsh.save(GLOBAL, { fallbacks: [{ to: [route('zeta/cheap low')] }] })
  await resumed.say(dsh.provider.script('outage', { status: 404 }))
  await dsh.restart()
  await dsh.inHost((ctx, next) => {
    ctx.get('standIn').selectsOnResume = true
    return ctx.get('agentDefaultModel').saveSelection(next)
  }, route('zeta/cheap low'))
  expect([await resumed.routeOf(), await resumed.routeOf()]).toEqual(['zeta/cheap low', 'zeta/cheap low'])
})

test.skipIf(!newest)("a headless run on a rule's model is not told that it is on DSH's", async () => {
  const dsh = await boot({ patch: [pluginRow('notices', join(import.meta.dirname, 'stand-in/notices.mjs'))] })
  const { script, turns } = dsh.provider
  await dsh.headless(script('ruled', look(), look()), dsh.folder, { DSH_MODEL_POLICY: 'model: zeta/big high' })
  expect([turns('ruled').length, JSON.stringify(turns('ruled'))]).toEqual([
    3,
    expect.not.stringContaining('goes on with'),
  ])
})

test.skipIf(!middle)(
  "before selections were logged, a headless resume after a fallback is on DSH's default too",
  async () => {
    const dsh = await boot(middle)
    await dsh.save(GLOBAL, { fallbacks: [{ to: [route('zeta/cheap low')] }] })
    await dsh.inHost((ctx) => ctx.get('standIn').removePage())
    const root = await dsh.session()
    await root.say(dsh.provider.script('outage', { status: 404 }))
    await dsh.restart()
    await dsh.inHost((ctx, next) => {
      ctx.get('standIn').selectsOnResume = true
      ctx.get('standIn').removePage()
      return ctx.get('agentDefaultModel').saveSelection(next)
    }, route('acme/mid low'))
    await root.say(dsh.provider.script('resumed', look()))
    expect(dsh.provider.routes('resumed')).toEqual(['acme/mid low'])
  },
)

test.skipIf(!newest).each([
  ['before `agent.model`', middle],
  ['with `agent.model`', newest],
])('%s, the route that ACP and the SDK fill in is no choice, and any other is', async (_name, options) => {
  const dsh = await boot(options)
  const { path } = await dsh.workspace()
  await dsh.save(GLOBAL, { model: route('acme/big high') })
  await dsh.inHost((ctx) => ctx.get('standIn').removePage())
  const taken = []
  for (const named of ['deepseek-official/deepseek-v4-flash', 'acme/mid low']) {
    const session = await dsh.directSession(`on-${taken.length}`, path, route(named))
    await session.deliver({ kind: 'user' }, dsh.provider.script(session.id))
    taken.push(...dsh.provider.routes(session.id))
  }
  expect(taken).toEqual(['acme/big high', 'acme/mid low'])
})

test.skipIf(!newest)("an SDK resume on the route that it fills in leaves a session on its rule's", async () => {
  const dsh = await boot(newest)
  await dsh.save(GLOBAL, { model: route('acme/big high') })
  const root = await dsh.session()
  await root.say('Hello')
  await dsh.restart()
  await dsh.inHost((ctx, filledIn) => {
    ctx.get('standIn').selectsOnResume = filledIn
    ctx.get('standIn').removePage()
  }, route('deepseek-official/deepseek-v4-flash'))
  expect(await root.routeOf()).toBe('acme/big high')
})

test.skipIf(!middle).each([earliest, middle])(
  "an ACP resume goes on with the session's route, which is neither DSH's default nor a fallback (%#)",
  async (options) => {
    const dsh = await boot(options)
    const { script, routes } = dsh.provider
    const pickInAcp = ({ id }, text) =>
      dsh.inHost(
        (ctx, [agent, picked]) => void (ctx.get('agents').get(agent).unloggedSelection = picked),
        [id, route(text)],
      )
    await dsh.save(GLOBAL, { fallbacks: [{ to: [route('zeta/cheap low')] }] })
    await dsh.inHost((ctx) => ctx.get('standIn').becomeAcp())
    const [picked, fellBack] = [await dsh.session(), await dsh.session()]
    await pickInAcp(picked, 'acme/mid low')
    await picked.say('Hello')
    await fellBack.say(script('outage', { status: 404 }))
    await dsh.restart()
    await dsh.inHost((ctx) => ctx.get('standIn').becomeAcp())
    await picked.say(script('picked', look()))
    await fellBack.say(script('fell-back', look()))
    expect([routes('picked'), routes('fell-back'), await fellBack.routeOf()]).toEqual([
      ['acme/mid low'],
      ['acme/stale'],
      'acme/stale',
    ])
    for (const text of ['acme/small low', 'zeta/cheap low']) {
      await pickInAcp(fellBack, text)
      expect(await fellBack.routeOf()).toBe(text)
    }
  },
)
