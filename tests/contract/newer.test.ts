import { describe, expect, test } from 'vitest'
import {
  ask,
  boot,
  type Dsh,
  GLOBAL,
  LONG,
  look,
  model,
  MODELS,
  named,
  oneShot,
  route,
  type Session,
  sharedHost,
  spawn,
  SPECIALISTS,
  TIERS,
  tool,
  toolResults,
} from '../harness/index.ts'
import { generations, middle, newest } from './generations.ts'

const models = {
  ...MODELS,
  sized: [model('tiny', { contextWindow: 64_000 }), model('modest', { contextWindow: 128_000 })],
  'deepseek-account': [model('chat')],
}
const search = tool('web_search', { queries: ['a query'] })

const hasMessage = async (session: Session, text: string) =>
  JSON.stringify(await session.events('user/message')).includes(text)

describe.each(generations)('on %s', (_name, options) => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host), { ...options, models })

  test('a refusal never costs the user their message, and the session goes on once the rule is mended', async () => {
    const { scope } = await dsh.workspace('refusing')
    await dsh.save(scope, { allow: [{ provider: 'zeta' }], model: route('acme/big high') })
    const root = await dsh.session('refusing')
    const before = dsh.provider.calls.length
    await root.say('Banned at first')
    expect([await root.error(), dsh.provider.calls.length]).toEqual([named('ROUTE_NOT_ALLOWED'), before])
    await dsh.save(scope, { allow: null, model: route('acme/plain') })
    expect(await root.routeOf()).toBe('acme/plain')

    const child = await root.delegate(spawn('A task'))
    await dsh.withdraw('acme', 'plain')
    for (const session of [root, child]) {
      await session.say('Withdrawn since')
      expect([await session.error(), await hasMessage(session, 'Withdrawn since')]).toEqual([
        named('MODEL_UNAVAILABLE'),
        true,
      ])
    }
    expect(await root.explain()).toMatchObject({ route: route('acme/plain'), source: 'default' })
    await root.save({ model: route('zeta/big low') })
    await root.say(dsh.provider.script('mended'))
    const [call] = dsh.provider.turns('mended')
    expect([call.route, JSON.stringify(call.messages)]).toEqual([
      'zeta/big low',
      expect.stringMatching(/Banned at first.*Withdrawn since/),
    ])
  })

  test('a stored history that cannot be read is an error, not a session that does not exist', async () => {
    await dsh.inHost((ctx) => {
      for (const [name, method] of [
        ['sessionPersistence', 'inspect'],
        ['sessionQuery', 'readSession'],
      ]) {
        const owner = Object.getPrototypeOf(ctx.get(name))
        const original = owner[method]
        owner[method] = function (id, ...rest) {
          return id === 'unreadable' ? Promise.reject(new Error('bad checksum')) : original.call(this, id, ...rest)
        }
      }
    })
    expect(await dsh.call('explain', { sessionId: 'unreadable' })).toMatchObject({
      error: named('HISTORY_UNREADABLE', { message: expect.stringContaining('bad checksum') }),
    })
    expect(await dsh.call('explain', { sessionId: 'absent' })).toMatchObject({ error: named('SESSION_UNKNOWN') })
  })

  test('web search is limited and audited under the provider that it will go through', async () => {
    const { script, turns } = dsh.provider
    const { scope } = await dsh.workspace('searching')
    const root = await dsh.session('searching')
    const audited = () => dsh.sql(`SELECT provider, outcome FROM requests WHERE purpose = 'web-search' ORDER BY id`)
    await dsh.save(scope, { allow: [{ provider: 'deepseek-account' }] })
    await root.pick('deepseek-account/chat low')
    await root.say(script('on-account', search))

    await dsh.inHost((ctx) => {
      const web = ctx.get('web')
      web.registerSearchProvider({
        id: 'elsewhere',
        available: () => true,
        search: async () => ({ content: 'Found', sources: [], truncated: false }),
      })
      web.searchProviderId = 'elsewhere'
    })
    await root.pick('acme/mid low')
    for (const provider of ['deepseek-official', 'elsewhere']) {
      await dsh.save(scope, { allow: [{ provider: 'acme' }, { provider }] })
      await root.say(script(provider, search))
    }
    expect(toolResults(turns('deepseek-official')[1]).at(-1)).toContain('ROUTE_NOT_ALLOWED')
    await expect.poll(audited).toEqual([
      { provider: 'deepseek-account', outcome: 'sent' },
      { provider: 'elsewhere', outcome: 'refused' },
      { provider: 'elsewhere', outcome: 'sent' },
    ])
  })
})

describe.skipIf(!newest)('on the newest contract', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host), { ...newest, models })
  const script = (name, ...steps) => dsh.provider.script(name, ...steps)
  const tiers = {
    light: [route('sized/tiny low'), route('sized/modest low')],
    standard: [],
    strong: [route('acme/big high')],
  }

  test('Auto passes over a model that the host would not switch to, or would compact for', async () => {
    await dsh.save((await dsh.workspace('auto')).scope, { tiers, model: { auto: 'balance' } })
    const root = await dsh.session('auto')
    await root.say('Prove that it terminates')
    expect(await root.routeOf('Fix the typo in the README')).toBe('sized/modest low')
    await root.say(`Prove it again ${script('grown', { text: 'Done.', inputTokens: 70_000 })}`)
    expect(await root.routeOf('Fix the typo in the README')).toBe('acme/big high')
    expect((await root.explain()).passedOver.map(({ why }) => why)).toEqual(['too-small', 'too-small'])
    expect(await root.events('compaction/start')).toEqual([])
  })

  test('plan mode stays on the working route if the host would refuse the way there, or the way back', async () => {
    for (const [working, planMode, why] of [
      ['acme/big high', 'sized/tiny low', 'too-small'],
      ['sized/tiny low', 'acme/big high', 'no-way-back'],
    ]) {
      const root = await dsh.session()
      await root.save({ model: route(working), planMode: route(planMode) })
      await root.say('Hello')
      await root.command('/plan')
      expect(await root.routeOf()).toBe(working)
      expect((await root.explain()).passedOver).toEqual([{ route: route(planMode), why }])
    }
  })

  test('a route that the host would never switch to is refused by name, and the message is kept', async () => {
    const root = await dsh.session()
    await root.say('Hello')
    await root.save({ model: route('sized/tiny low') })
    await root.say('Keep this')
    expect([await root.error(), await hasMessage(root, 'Keep this')]).toEqual([named('NO_ELIGIBLE_MODEL'), true])
  })

  async function longSession(workspace: string) {
    const root = await dsh.session(workspace)
    await root.save({ model: route('acme/big high') })
    await root.say(LONG)
    await root.say(LONG + script(`${workspace}-long`, { text: 'Done.', inputTokens: 90_000 }))
    await root.save({ model: route('sized/modest low') })
    return root
  }

  test("the host's summary for a switch stays on the model that last answered, within limits", async () => {
    const [free, limited] = [await longSession('free'), await longSession('limited')]
    await dsh.save((await dsh.workspace('limited')).scope, { allow: [{ provider: 'sized' }] })
    const before = dsh.provider.calls.length
    await free.say('Go on')
    await limited.say('Go on')
    expect(dsh.provider.calls.slice(before).map((call) => `${call.purpose} ${call.model}`)).toEqual([
      'compaction big',
      'turn modest',
      'compaction modest',
      'turn modest',
    ])
  })

  test('a summary also stays there once the new model has rejected the history', async () => {
    const root = await dsh.session()
    await root.save({ model: route('acme/big high') })
    await root.say('Hello')
    await root.save({ model: route('sized/modest low') })
    await root.say(script('rejected', { status: 400 }))
    await dsh.inHost((ctx, call) => Array.fromAsync(ctx.get('llm').stream(call)), {
      ...route('acme/big high'),
      sessionId: root.id,
      purpose: 'compaction',
      messages: [{ role: 'user', content: [{ type: 'text', text: 'Sum it up' }], source: { kind: 'user' } }],
    })
    expect(dsh.provider.calls.slice(-2).map((call) => call.model)).toEqual(['modest', 'big'])
  })

  test('the summary for a switch to a fallback is not asked of the route that is down', async () => {
    await dsh.save((await dsh.workspace('down')).scope, {
      model: route('acme/big high'),
      fallbacks: [{ to: [route('sized/modest low')] }],
    })
    const root = await dsh.session('down')
    await root.say(LONG)
    const before = dsh.provider.calls.length
    await root.say(script('down', { status: 404 }, { ...look(), inputTokens: 70_000 }))
    await dsh.value('tryNow', { route: route('acme/big') })
    expect(dsh.provider.calls.slice(before).map((call) => `${call.purpose} ${call.model}`)).toEqual([
      'turn big',
      'turn modest',
      'compaction modest',
      'turn modest',
    ])
  })

  test('a pick outside the limits is refused before the host compacts for it', async () => {
    const root = await longSession('picking')
    await dsh.save((await dsh.workspace('picking')).scope, { allow: [{ provider: 'acme' }] })
    await root.pick('sized/modest low')
    await root.say('Keep this')
    expect([await root.error(), await hasMessage(root, 'Keep this'), await root.events('compaction/start')]).toEqual([
      named('ROUTE_NOT_ALLOWED'),
      true,
      [],
    ])
    await expect.poll(() => root.picker()).toBe('sized/modest low')
  })

  test('a message that the host drops because its summary was refused goes out with the next one', async () => {
    const root = await longSession('dropped')
    await root.save({ model: route('acme/big high') })
    await root.say(LONG + LONG.slice(125_000) + script('longer', { text: 'Done.', inputTokens: 100_000 }))
    await root.save({ model: route('sized/modest low') })
    const { scope } = await dsh.workspace('dropped')
    await dsh.save(scope, { allow: [{ provider: 'sized' }] })
    expect(await root.routeOf('Keep this')).toBeUndefined()
    await dsh.save(scope, { allow: null })
    await root.say(script('resumed'))
    expect(JSON.stringify(dsh.provider.turns('resumed')[0].messages).match(/Keep this/g)).toHaveLength(1)
  })

  test('a session on a model that the host would not switch back to survives a fallback', async () => {
    await dsh.save((await dsh.workspace('local')).scope, {
      model: route('sized/tiny low'),
      fallbacks: [{ to: [route('acme/big high')] }],
    })
    const root = await dsh.session('local')
    await root.say(script('small', look(), { status: 404 }, look(), look()))
    const late = await dsh.session('local')
    expect([dsh.provider.routes('small'), await late.routeOf()]).toEqual([
      ['sized/tiny low', 'acme/big high'],
      'acme/big high',
    ])
    await dsh.value('tryNow', { route: route('sized/tiny') })
    expect([await root.routeOf(), await late.routeOf()]).toEqual(['sized/tiny low', 'sized/tiny low'])
  })

  test('a fork stays on Auto, though it does not name its source', async () => {
    await dsh.save((await dsh.workspace('forking')).scope, { tiers, model: { auto: 'balance' } })
    const root = await dsh.session('forking')
    await root.say('Prove that it terminates')
    expect(await (await root.fork()).routeOf('Fix the typo in the README')).toBe('sized/modest low')
  })

  test("a specialist keeps to the host's limit on depth, and its parent learns the name that signs its report", async () => {
    await dsh.save((await dsh.workspace('deep')).scope, { specialists: SPECIALISTS })
    await (
      await dsh.session('deep')
    ).say(script('deep', ask('writer', script('asking', ask('scout', script('too-deep'))))))
    expect(toolResults(dsh.provider.turns('deep')[1])).toEqual([expect.stringContaining('agent-1')])
    expect([toolResults(dsh.provider.turns('asking')[1]), dsh.provider.routes('too-deep')]).toEqual([
      [expect.stringContaining('depth')],
      [],
    ])
  })

  test("Auto rates a subagent's task, not what DSH wraps it in", async () => {
    await dsh.save((await dsh.workspace('wrapped')).scope, {
      tiers: { ...tiers, standard: [route('acme/mid low')] },
      subagents: { auto: 'balance' },
    })
    await (await dsh.session('wrapped')).delegate(spawn(`Run the linter ${script('wrapped')}`))
    expect(dsh.provider.routes('wrapped')).toEqual(['sized/tiny low'])
  })

  test.each([
    'llm/models-updated',
    'settings/document-updated',
    'credentials/record-updated',
    'credentials/reference-updated',
  ])('the catalog is renewed on %s', async (event) => {
    await dsh.value('catalog', {})
    const listings = await dsh.inHost(async (ctx, name) => {
      const llm = Object.getPrototypeOf(ctx.get('llm'))
      const { listModels } = llm
      let count = 0
      llm.listModels = function (provider) {
        count++
        return listModels.call(this, provider)
      }
      ctx.emit(name, 'acme')
      await new Promise((resolve) => setImmediate(resolve))
      llm.listModels = listModels
      return count
    }, event)
    expect(listings).toBeGreaterThan(0)
  })

  test("DSH's own list of subagent models limits the routes that we choose, and shows as DSH's", async () => {
    const restrict = (routes) =>
      dsh.inHost((ctx, allowed) => void (ctx.get('subagentModelSelection').allowed = allowed), routes)
    await restrict([route('zeta/cheap')])
    const { scope } = await dsh.workspace('listed')
    await dsh.save(scope, { tiers: { ...tiers, standard: [route('zeta/cheap low')] } })
    const root = await dsh.session('listed')
    await root.pick('acme/stale')
    await root.say(script('inheriting', oneShot(script('inherits', search))))
    await root.save({ subagents: { auto: 'balance' } })
    await root.delegate(oneShot(`Fix the typo ${script('on-auto')}`))
    await root.save({ subagents: route('acme/small low') })
    const refused = await root.delegate(oneShot(script('outside')))

    expect(['inherits', 'on-auto', 'outside'].map(dsh.provider.routes)).toEqual([
      ['acme/stale'],
      ['zeta/cheap low'],
      [],
    ])
    expect(toolResults(dsh.provider.turns('inherits')[1]).at(-1)).not.toContain('NOT_ALLOWED')
    expect(await refused.error()).toEqual(named('ROUTE_NOT_ALLOWED', { message: expect.stringContaining("DSH's own") }))
    expect((await dsh.value('view', { scope })).above).toContainEqual(
      expect.objectContaining({ origin: { kind: 'host' }, policy: { allowSubagents: [route('zeta/cheap')] } }),
    )
    await restrict([])
    expect((await root.explain()).subagents!.error).toEqual(named('ROUTE_NOT_ALLOWED'))
    await restrict(undefined)
    expect(await refused.parent!.delegate(oneShot(script('lifted'))).then(() => dsh.provider.routes('lifted'))).toEqual(
      ['acme/small low'],
    )
  })
})

test.skipIf(!newest)(
  'with no snapshotEvents a history is read in another way, and with no way at all nothing is sent',
  async () => {
    const dsh = await boot({ ...newest, plugin: false })
    const [older, root] = [await dsh.session(), await dsh.session()]
    for (const session of [older, root]) await session.say('Hello')
    await dsh.restart({ plugin: true })
    await dsh.save(GLOBAL, { model: route('acme/small low') })
    await dsh.inHost((ctx) => ctx.get('standIn').removeSnapshots())
    expect(await older.routeOf()).toBe('acme/stale')

    await dsh.inHost((ctx) => ctx.get('standIn').removeSessionReads())
    expect([await root.routeOf('Keep this'), await root.error()]).toEqual([undefined, named('HISTORY_UNREADABLE')])
    expect(await hasMessage(root, 'Keep this')).toBe(true)
  },
)

test.skipIf(!newest)("the selection that a headless resume makes is not taken for the user's pick", async () => {
  const dsh = await boot(newest)
  await dsh.save(GLOBAL, { model: route('zeta/big high') })
  const root = await dsh.session()
  await root.say('Hello')
  await dsh.restart()
  await dsh.inHost((ctx) => (ctx.get('standIn').selectsOnResume = true))
  expect([await root.routeOf(), (await root.explain()).source]).toEqual(['zeta/big high', 'default'])
})

test.skipIf(!middle)(
  'Auto leaves a model before DSH would compact on it by its budget, and takes one that has none',
  async () => {
    const dsh = await boot({ ...middle, models })
    const sized = (name) => ({ light: [route(`sized/${name} low`)], standard: [route('acme/mid low')], strong: [] })
    for (const [name, inputTokens, expected] of [
      ['modest', 56_000, ['sized/modest low', 'acme/mid low']],
      ['tiny', 40_000, ['sized/tiny low']],
    ]) {
      await dsh.save(GLOBAL, { tiers: sized(name), model: { auto: 'balance' } })
      await (await dsh.session()).say(`Fix the typo ${dsh.provider.script(name, { ...look(), inputTokens })}`)
      expect(dsh.provider.routes(name)).toEqual(expected)
    }
  },
)

test.skipIf(!newest)(
  "a selection of ours is not taken for the user's once an upgrade has renumbered the log",
  async () => {
    const dsh = await boot(newest)
    await dsh.save(GLOBAL, { tiers: TIERS, model: { auto: 'balance' } })
    const root = await dsh.session()
    await root.say('Prove that it terminates')
    await dsh.stop('SIGTERM')
    dsh.sql(`DROP TRIGGER facts_no_update;
    UPDATE facts SET body = json_set(body, '$.seq', json_extract(body, '$.seq') - 1) WHERE kind = 'selected' AND body ->> 'seq' > 0`)
    await dsh.start()
    expect(await root.routeOf('Fix the typo in the README')).toBe('acme/small low')
  },
)
