import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  boot,
  type Dsh,
  fanOut,
  GLOBAL,
  hold,
  look,
  model,
  MODELS,
  named,
  NO_CREDIT,
  ROLES,
  route,
  sharedHost,
  spawn,
  tool,
} from '../harness/index.ts'

const SPARE = 'zeta/cheap high'

// A rest holds for the whole process, so each test has a provider of its own to break.
const names = Array.from({ length: 36 }, (_, index) => `p${index}`)
const models = { ...MODELS, ...Object.fromEntries(names.map((name) => [name, [model('one'), model('two')]])) }

describe('fallbacks', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host), { models })

  /** A session on a provider that no other test uses. */
  async function working(policy = (_provider) => ({})) {
    const provider = names.shift()!
    const main = `${provider}/one low`
    const { scope, path } = await dsh.workspace(provider)
    await dsh.save(scope, {
      model: route(main),
      fallbacks: [{ from: { provider }, to: [route(SPARE)] }],
      ...policy(provider),
    })
    const session = await dsh.session(provider)
    await session.say('Hello')
    const before = dsh.provider.calls.length
    const sent = () => dsh.provider.calls.slice(before).map((call) => call.route)
    return { provider, main, session, scope, path, sent }
  }

  test.each([
    ['no credit', NO_CREDIT, 1],
    ['a 402 with no words', { status: 402 }, 1],
    ['a bad key', { status: 401 }, 1],
    ['a model that is gone', { status: 404 }, 1],
    ['a server error', { status: 503 }, 2],
    ['a rate limit', { status: 429 }, 2],
    [
      'a stream that dies half way',
      {
        text: 'Half an ans',
        tools: [{ name: 'bash', args: { command: 'echo ran >> log', description: 'x' } }],
        cutOff: true,
      },
      2,
    ],
  ])('after %s the same step goes on elsewhere, and no tool runs twice', async (_trouble, failure, attempts) => {
    const { provider, main, session, path, sent } = await working()
    const write = tool('bash', { command: 'echo ran >> log', description: 'Log a line' })
    await session.say(dsh.provider.script(provider, () => (dsh.provider.down.set(provider, failure), write), look()))

    expect(sent()).toEqual([main, ...Array(attempts).fill(main), SPARE, SPARE])
    expect([await session.error(), readFileSync(join(path, 'log'), 'utf8')]).toEqual([undefined, 'ran\n'])
    const [, failed, ...later] = dsh.provider.turns(provider)
    expect(later.find((call) => call.route === SPARE)!.messages).toEqual(failed.messages)
    expect(
      dsh.sql(`SELECT source, outcome FROM requests WHERE session_id = '${session.id}' ORDER BY id DESC LIMIT 3`),
    ).toEqual([
      { source: 'fallback', outcome: 'ok' },
      { source: 'fallback', outcome: 'ok' },
      { source: 'default', outcome: 'error' },
    ])
    expect(dsh.sql(`SELECT provider, source FROM binding_history WHERE session_id = '${session.id}'`)).toEqual([
      { provider, source: 'default' },
    ])
    expect(await session.picker()).toBe(main)
  })

  test('after one subagent has met a 402, the next sixteen send that provider nothing, and inherit it all the same', async () => {
    const { provider, main, session, sent } = await working((name) => ({
      model: route('acme/big high'),
      subagents: route(`${name}/one low`),
    }))
    dsh.provider.down.set(provider, NO_CREDIT)
    await session.say(dsh.provider.script(provider, fanOut(1, '[[first]]'), fanOut(16, '[[burst]]')))
    expect([
      sent().filter((used) => used === main).length,
      dsh.provider.turns('burst').length,
      dsh.provider.routes('burst'),
    ]).toEqual([1, 16, [SPARE]])
    expect(dsh.sql(`SELECT DISTINCT provider FROM bindings WHERE parent_id = '${session.id}'`)).toEqual([{ provider }])
  })

  test('titles and summaries avoid a resting route, a child does not inherit the fallback, and "try now" goes back', async () => {
    const { provider, main, session, sent } = await working()
    dsh.provider.down.set(provider, NO_CREDIT)
    const child = await session.delegate(spawn('A task'))
    await session.command('/compact')
    await (await dsh.session(provider)).say('Hello')
    expect(sent().filter((used) => !used.startsWith('zeta/cheap'))).toEqual([main])
    expect(
      dsh.provider.calls
        .slice(-3)
        .map(({ purpose }) => purpose)
        .toSorted(),
    ).toEqual(['compaction', 'title', 'turn'])
    expect(await child.explain()).toMatchObject({
      route: route(main),
      standIn: {
        route: route(SPARE),
        source: 'fallback',
        passedOver: [{ route: route(main), why: 'resting', code: 'QUOTA', until: expect.any(Number) }],
      },
    })

    dsh.provider.down.delete(provider)
    await dsh.value('tryNow', { route: route(main) })
    expect([await session.routeOf(), await child.routeOf()]).toEqual([main, main])
  })

  test('only one call probes a route whose rest is over, and a second rest is longer', async () => {
    const { provider, main, session, sent } = await working()
    dsh.provider.down.set(provider, { status: 503 })
    await session.say('Again')
    const restLeft = async () => (await session.explain()).standIn!.passedOver[0].until! - Date.now()
    expect(await restLeft()).toBeLessThanOrEqual(60_000)

    const probe = hold({ status: 503 })
    dsh.provider.down.set(provider, probe.step)
    await dsh.value('tryNow', { route: route(main) })
    await session.send('Again')
    await probe.reached
    const other = await dsh.session(provider)
    await other.send('Hello')
    await other.idle()
    probe.release()
    await dsh.quiet()
    expect(sent().filter((used) => used === main)).toHaveLength(3)
    expect(await restLeft()).toBeGreaterThan(60_000)
  })

  test('trouble with one model rests that model alone, and the most specific chain serves it', async () => {
    const { provider, main, session, sent } = await working((name) => ({
      fallbacks: [
        { to: [route(SPARE)] },
        { from: { provider: name, model: 'one' }, to: [route('acme/mid low'), route(`${name}/two high`)] },
      ],
      allow: [{ provider: name }, { provider: 'zeta' }],
    }))
    dsh.provider.down.set(`${provider}/one`, { status: 404 })
    await session.say('Again')
    expect(sent()).toEqual([main, `${provider}/two high`])
  })

  test('a bad request is not passed on, but a candidate that rejects the request is passed over', async () => {
    const picky = names.shift()!
    const { provider, main, session, sent } = await working(() => ({
      fallbacks: [{ to: [route(`${picky}/one low`), route(SPARE)] }],
    }))
    for (const name of [provider, picky]) dsh.provider.down.set(name, { status: 400 })
    await session.say('Again')
    expect([sent(), (await session.error())!.code]).toEqual([[main], 'INVALID_REQUEST'])
    dsh.provider.down.set(provider, NO_CREDIT)
    await session.say('Again')
    expect([sent(), await session.error()]).toEqual([[main, main, `${picky}/one low`, SPARE], undefined])
  })

  test('chains that point at each other end, and the error names each route and its reason', async () => {
    const second = names.shift()!
    const other = `${second}/one low`
    const { provider, main, session, sent } = await working((name) => ({
      fallbacks: [
        { from: { provider: name }, to: [route(other)] },
        { from: { provider: second }, to: [route(`${name}/one low`), route(SPARE)] },
      ],
    }))
    dsh.provider.down.set(provider, NO_CREDIT).set(second, { status: 503 })
    await session.say('Again')
    // DSH's own two retries come after the chain has run out.
    expect(sent()).toEqual([main, other, other, other])
    expect((await session.error())!.message).toMatch(new RegExp(`${main} \\(QUOTA.*${other} \\(SERVER`))

    dsh.provider.down.delete(second)
    expect(await session.routeOf()).toBe(other)
  })

  test("an outage that ends on a refused key has a code whose message DSH shows, and none of the provider's words on keys", async () => {
    const second = names.shift()!
    const { provider, main, session } = await working(() => ({ fallbacks: [{ to: [route(`${second}/one low`)] }] }))
    dsh.provider.down.set(provider, NO_CREDIT).set(second, { status: 401, text: 'Incorrect API key: sk-1234' })
    await session.say('Again')
    expect(await session.error()).toEqual({
      code: 'NO_ROUTE_ANSWERED',
      message: expect.stringMatching(new RegExp(`${main} \\(QUOTA: .*Balance.*; ${second}/one low \\(AUTH\\)\\.$`)),
    })
  })

  test("DeepSeek, which is strict about another provider's tool calls, takes over a turn and gets it back", async () => {
    const DEEPSEEK = 'deepseek-official/deepseek-v4-pro high'
    const { provider, main, session, sent } = await working(() => ({ fallbacks: [{ to: [route(DEEPSEEK)] }] }))
    await session.say(dsh.provider.script(provider, () => (dsh.provider.down.set(provider, NO_CREDIT), look())))
    expect([sent(), await session.error()]).toEqual([[main, main, DEEPSEEK], undefined])
    // The provider really is strict: with no stand-in on record, the same history is refused.
    const plain = await dsh.session()
    await plain.say(dsh.provider.script('foreign', look()))
    await plain.pick(DEEPSEEK)
    await plain.say('Again')
    expect((await plain.error())!.message).toContain('reasoning_content')
  })

  test('no fork is left on a fallback: not one of a fork, and not one that is made in plan mode', async () => {
    const { provider, main, session } = await working(() => ({ planMode: route('acme/big high') }))
    dsh.provider.down.set(provider, NO_CREDIT)
    await session.say('Again')
    dsh.provider.down.delete(provider)
    await dsh.value('tryNow', { route: route(main) })
    const first = await session.fork()
    const second = await first.fork()
    await session.command('/plan')
    await session.say('Plan it')
    const planning = await session.fork()
    await planning.command('/plan off')
    await session.save({ model: route('acme/mid low') })
    for (const fork of [first, second, planning])
      expect([await fork.routeOf(), await fork.routeOf()]).toEqual([main, main])
  })

  test('content that is refused with 403 is not passed on, and rests nothing', async () => {
    const { provider, main, session, sent } = await working()
    await session.say(dsh.provider.script(provider, { status: 403, text: 'Your input was flagged by moderation.' }))
    await session.say('Again')
    expect(sent()).toEqual([main, main])
  })

  test('a route that DSH would compact for comes after one that has room', async () => {
    const { provider, main, session, sent } = await working(() => ({
      fallbacks: [{ to: [route('zeta/org/tiny:free low'), route(SPARE)] }],
    }))
    await session.say(dsh.provider.script(provider, { text: 'Done.', inputTokens: 85_000 }, NO_CREDIT))
    await session.say('Again')
    expect(sent()).toEqual([main, main, SPARE])
  })

  test('a step ends though each rest is over by the time that the other route has failed', async () => {
    const other = names.shift()!
    const { provider, session, sent } = await working(() => ({ fallbacks: [{ to: [route(`${other}/one low`)] }] }))
    async function failing() {
      for (const name of [provider, other]) await dsh.value('tryNow', { route: route(`${name}/one`) })
      return sent().length < 40 ? { status: 503 } : { text: 'Done.' }
    }
    dsh.provider.down.set(provider, failing).set(other, failing)
    await session.say('Again')
    expect((await session.error())?.code).toBe('SERVER')
  })

  test('a planner never falls back', async () => {
    const { provider, scope } = await working()
    await dsh.save(scope, { roles: { ...ROLES, planner: route(`${provider}/one low`) } })
    const planner = await dsh.planner(provider)
    dsh.provider.down.set(provider, NO_CREDIT)
    await planner.say('Hello')
    expect((await planner.error())!.code).toBe('QUOTA')
  })

  test("another plugin's failover is let through within the limits, and recorded as a fallback", async () => {
    const { provider, main, session, scope, sent } = await working(() => ({ fallbacks: null }))
    await dsh.inHost((ctx, broken) => {
      ctx.on('llm/stream', async function* (options, next) {
        for await (const chunk of next()) {
          if (options.provider === broken && chunk.reason?.kind === 'error')
            return yield* ctx
              .get('llm')
              .stream({ ...options, provider: 'zeta', model: 'cheap', reasoningEffort: 'high' })
          yield chunk
        }
      })
    }, provider)
    dsh.provider.down.set(provider, NO_CREDIT)
    await session.say('Again')
    expect([sent(), await session.error()]).toEqual([[main, SPARE], undefined])
    expect(dsh.sql(`SELECT source FROM requests WHERE session_id = '${session.id}' AND provider = 'zeta'`)).toEqual([
      { source: 'fallback' },
    ])
    await dsh.save(scope, { allow: [{ provider }] })
    await session.say('Again')
    expect([sent(), await session.error()]).toEqual([[main, SPARE, main], named('ROUTE_NOT_ALLOWED')])
  })

  test('a model that DSH no longer lists falls back without a call', async () => {
    const { provider, session } = await working()
    await dsh.withdraw(provider, 'one')
    expect(await session.routeOf()).toBe(SPARE)
  })
})

test('a root that DSH routes goes back after a restart, as does its fork, and so it does once the rule is removed', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { fallbacks: [{ from: { provider: 'acme' }, to: [route(SPARE)] }] })
  const [unpicked, picked, unruled] = [await dsh.session(), await dsh.session(), await dsh.session()]
  for (const session of [unpicked, unruled]) await session.say('Hello')
  await picked.pick('acme/mid low')
  dsh.provider.down.set('acme', NO_CREDIT)
  for (const session of [unpicked, picked, unruled]) await session.say('Again')
  expect(dsh.provider.calls.at(-1)!.route).toBe(SPARE)
  const fork = await unpicked.fork()
  expect([await unpicked.picker(), await picked.picker(), await dsh.hostDefault()]).toEqual([
    'acme/stale',
    'acme/mid low',
    'acme/mid',
  ])

  dsh.provider.down.clear()
  await dsh.save(GLOBAL, { fallbacks: null })
  expect(await unruled.routeOf()).toBe('acme/stale')
  await dsh.restart()
  expect([await unpicked.routeOf(), await picked.routeOf(), await fork.routeOf()]).toEqual([
    'acme/stale',
    'acme/mid low',
    'acme/stale',
  ])
  expect(await unpicked.explain()).toMatchObject({ source: 'host' })

  await dsh.save(GLOBAL, { fallbacks: [{ to: [route(SPARE)] }] })
  dsh.provider.down.set('acme', NO_CREDIT)
  expect((await dsh.headless('Hello', dsh.project('project'))).stdout).toContain('Done.')
})
