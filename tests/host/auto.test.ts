import { describe, expect, test } from 'vitest'
import {
  boot,
  type Dsh,
  fork as forkOf,
  GLOBAL,
  hold,
  look,
  named,
  refusal,
  route,
  sharedHost,
  spawn,
  TIERS,
  tool,
} from '../harness/index.ts'

const SIMPLE = 'Fix the typo in the README'
const COMPLEX = '线上服务偶发死锁，帮我找根因'
const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=='

describe('Auto', () => {
  let dsh: Dsh
  sharedHost(async (host) => (dsh = host).save(GLOBAL, { tiers: TIERS }))

  async function auto(preference = 'balance', workspace = 'project') {
    const session = await dsh.session(workspace)
    await session.save({ model: { auto: preference } })
    return session
  }

  test.each([
    ['efficiency', ['acme/small low', 'acme/small low', 'acme/big high']],
    ['balance', ['acme/small low', 'acme/mid low', 'acme/big high']],
    ['intelligence', ['acme/mid low', 'acme/big high', 'acme/big high']],
  ])('%s takes its tiers, shows them in the picker, and makes no call of its own', async (preference, expected) => {
    const session = await auto(preference)
    const before = dsh.provider.calls.length
    for (const [index, prompt] of [SIMPLE, 'Add pagination to the orders endpoint', COMPLEX].entries()) {
      expect([await session.routeOf(prompt), await session.picker()]).toEqual([expected[index], expected[index]])
      expect(dsh.provider.calls.findLast(({ purpose }) => purpose === 'turn')!.system).toContain(
        `${route(expected[index]).model} model`,
      )
    }
    expect(
      dsh.provider.calls
        .slice(before)
        .map(({ purpose }) => purpose)
        .toSorted(),
    ).toEqual(['title', 'turn', 'turn', 'turn'])
    expect(await dsh.hostDefault()).toBe('acme/stale')
  })

  test("a goal is rated by its objective, not by DSH's advice around it, though its first round was refused", async () => {
    for (const [objective, expected] of [
      [COMPLEX, 'acme/big high'],
      [SIMPLE, 'acme/small low'],
    ]) {
      const [session, round] = [await auto(), hold()]
      await session.save({ budgets: [{ per: 'session', tokens: 0 }] })
      await session.command(`/goal ${objective} ${dsh.provider.script('goal', round.step)}`)
      await expect.poll(() => session.error()).toEqual(named('BUDGET_EXCEEDED'))
      await session.save({ budgets: null })
      await session.command('/goal resume')
      await round.reached
      await session.command('/goal clear')
      round.release()
      await dsh.quiet()
      expect(dsh.provider.turns('goal').at(-1)!.route).toBe(expected)
    }
  })

  test('"continue" and a subagent\'s report keep the demand; repeated tool failures raise it', async () => {
    const { script, routes } = dsh.provider
    const session = await auto()
    await session.say(`${COMPLEX} ${script('reported', spawn(script('helper', { text: 'Fix the typo' })))}`)
    expect(routes('reported')).toEqual(['acme/big high'])
    expect(await session.routeOf('继续')).toBe('acme/big high')

    const failing = tool('read', { file_path: 'missing.txt' })
    await session.say(`${SIMPLE} ${script('failing', failing, failing, failing)}`)
    expect(routes('failing')).toEqual(['acme/small low'])
    expect(await session.routeOf('Try again')).toBe('acme/mid low')
    expect((await session.explain()).auto!.signals).toContain('tool-failures')
  })

  test('it passes over routes that take no images, and records why', async () => {
    const session = await auto()
    await session.say(COMPLEX)
    const image = { type: 'image', mediaType: 'image/png', data: PIXEL }
    expect(await session.routeOf([{ type: 'text', text: SIMPLE }, image])).toBe('acme/big high')
    expect(await session.routeOf(SIMPLE)).toBe('acme/big high')
    const [{ reason }] = dsh.sql(`SELECT reason FROM bindings WHERE session_id = '${session.id}'`)
    expect(reason).toContain(
      'simple demand (small-edit), strong tier; rejected acme/small low (no-images), acme/mid low (no-images)',
    )

    await session.command('/compact')
    expect(dsh.provider.calls.at(-1)).toMatchObject({ purpose: 'compaction', route: 'acme/big high' })
    expect((await session.explain()).next).toBeUndefined()
  })

  test('it passes over a route that the context does not fit', async () => {
    const tiers = { ...TIERS, light: [route('zeta/org/tiny:free')] }
    await dsh.save((await dsh.workspace('tight')).scope, { tiers })
    const session = await auto('balance', 'tight')
    await session.say(`${COMPLEX} ${dsh.provider.script('grown', { text: 'Done.', inputTokens: 120_000 })}`)
    expect(await session.routeOf(SIMPLE)).toBe('acme/mid low')
    expect((await session.explain()).auto!.rejected).toEqual([
      { route: route('zeta/org/tiny:free low'), why: 'too-small' },
    ])
  })

  test('it never picks outside the limits, and says so when nothing is left', async () => {
    const { scope } = await dsh.workspace('limited')
    await dsh.save(scope, { allow: [{ provider: 'acme', model: 'mid' }] })
    const session = await auto('balance', 'limited')
    expect(await session.routeOf(COMPLEX)).toBe('acme/mid low')
    await dsh.save(scope, { allow: [{ provider: 'zeta' }] })
    expect(await session.routeOf(SIMPLE)).toBeUndefined()
    expect(await session.error()).toEqual(named('NO_ELIGIBLE_MODEL'))
  })

  test('a subagent on Auto keeps the tiers of its creation, and chooses anew each turn', async () => {
    const { scope } = await dsh.workspace('children')
    const root = await dsh.session('children')
    await root.save({ subagents: { auto: 'balance' } })
    const child = await root.delegate(spawn(`${COMPLEX} ${dsh.provider.script('auto-child')}`))
    await dsh.save(scope, { tiers: { light: [route('zeta/cheap low')], standard: [], strong: [] } })

    expect(dsh.provider.routes('auto-child')).toEqual(['acme/big high'])
    expect(await child.routeOf(SIMPLE)).toBe('acme/small low')
    expect(await child.explain()).toMatchObject({ source: 'auto' })

    await root.delegate(spawn(`Run the linter ${dsh.provider.script('first-words')}`))
    expect(dsh.provider.routes('first-words')).toEqual(['zeta/cheap low'])
  })

  test.each([
    ['fail', tool('read', { file_path: 'missing.txt' }), 'tool-failures'],
    ['repeat to no effect', look(), 'repeated-calls'],
  ])('a turn whose tool calls %s steps up a tier at a time, and the task stays there', async (_how, step, signal) => {
    const session = await auto('efficiency')
    await session.say(`${SIMPLE} ${dsh.provider.script(signal, ...Array(6).fill(step))}`)
    expect(
      dsh.provider
        .turns(signal)
        .map(({ model }) => model)
        .join(' '),
    ).toBe('small small small small mid mid mid')
    expect((await session.explain()).auto).toMatchObject({ tier: 'standard', signals: ['small-edit', signal] })
    expect(await session.routeOf('Continue')).not.toBe('acme/small low')
  })

  test('tool calls that the user stopped are no failures', async () => {
    const session = await auto('efficiency')
    const slow = tool('bash', { command: 'sleep 30', description: 'Wait' }).tools![0]
    await session.send(
      `Add pagination to the orders endpoint ${dsh.provider.script('stopped', { tools: [slow, slow, slow] })}`,
    )
    await expect.poll(() => session.events('tool/call')).not.toEqual([])
    await dsh.rpc.host('session.cancel', { sessionId: session.id })
    await dsh.quiet()
    expect([(await session.events('tool/result')).length, await session.routeOf('Continue')]).toEqual([
      3,
      'acme/small low',
    ])
  })

  test('in code mode too, to wait for a job is not to be stuck', async () => {
    const session = await auto('efficiency')
    await session.selectPreset('code')
    const poll = tool('run_code', { code: 'return await tools.job_list({})', description: 'Look at the jobs' })
    await session.say(`${SIMPLE} ${dsh.provider.script('polling', ...Array(5).fill(poll))}`)
    expect([dsh.provider.turns('polling').length, dsh.provider.routes('polling')]).toEqual([6, ['acme/small low']])
  })

  test("a round of Ralph is rated by its objective, not by Ralph's instructions", async () => {
    const session = await auto()
    await session.save({ subagents: { auto: 'balance' } })
    await session.delegate(tool('ralph', { objective: `${SIMPLE} ${dsh.provider.script('ralph')}`, maxRounds: 1 }))
    expect(dsh.provider.routes('ralph')).toEqual(['acme/small low'])
  })

  test('it leaves a model before DSH would compact on it, between turns and within one', async () => {
    await dsh.save((await dsh.workspace('growing')).scope, {
      tiers: { ...TIERS, light: [route('zeta/org/tiny:free')] },
    })
    const session = await auto('balance', 'growing')
    await session.say(
      `${SIMPLE} ${dsh.provider.script('growing', { ...look(), inputTokens: 75_000 }, { text: 'Done.', inputTokens: 85_000 })}`,
    )
    expect([dsh.provider.routes('growing'), await session.routeOf(SIMPLE)]).toEqual([
      ['zeta/org/tiny:free low', 'acme/mid low'],
      'acme/mid low',
    ])
    expect(await session.events('compaction/end')).toEqual([])
  })

  test('a hard task outlasts asides, approvals, a report and planning, with its own signals, and so does a fork', async () => {
    await dsh.save((await dsh.workspace('planned')).scope, { planMode: route('zeta/big high') })
    const session = await auto('balance', 'planned')
    await session.command('/plan')
    const child = await (await session.say(COMPLEX), session.delegate(spawn('A task')))
    await session.command('/plan off')
    const taken = []
    for (const prompt of ['Go ahead', 'Which branch are we on?', 'ok, continue', 'Thanks, apply it'])
      taken.push(await session.routeOf(prompt))
    expect([taken, await child.routeOf()]).toEqual([Array(4).fill('acme/big high'), 'acme/big high'])
    await session.delegate(spawn('A task'))
    expect((await session.explain()).auto!.signals).toEqual(['diagnosis', 'hard-topic'])

    const fork = await session.fork()
    expect([await fork.routeOf('Continue'), await fork.routeOf(SIMPLE)]).toEqual(['acme/big high', 'acme/small low'])
  })

  test('a fork of a conversation with an image is refused on a model that takes none, and its parent is told', async () => {
    const root = await dsh.session()
    await root.save({ model: route('acme/big high'), subagents: route('acme/small low') })
    await root.say([
      { type: 'text', text: 'Look' },
      { type: 'image', mediaType: 'image/png', data: PIXEL },
    ])
    const child = await root.delegate(forkOf('A task'))
    expect(await child.error()).toEqual(named('NO_ELIGIBLE_MODEL', { message: expect.stringContaining('image') }))
    expect(JSON.stringify(dsh.provider.calls.at(-1)!.messages)).toContain('holds an image')
  })

  test('a fork takes its original as it was at the fork', async () => {
    const [onAuto, fixed] = [await auto(), await dsh.session()]
    await fixed.save({ model: route('acme/big high') })
    for (const session of [onAuto, fixed]) await session.say(SIMPLE)
    const [ofAuto, ofFixed] = [await onAuto.fork(), await fixed.fork()]
    await onAuto.save({ model: route('acme/mid low') })
    await fixed.save({ model: { auto: 'efficiency' } })
    const ofUnused = await ofAuto.fork()
    expect([await ofAuto.routeOf(COMPLEX), await ofUnused.routeOf(COMPLEX), await ofFixed.routeOf(SIMPLE)]).toEqual(
      Array(3).fill('acme/big high'),
    )
  })

  test('a hard task that is steered into a turn raises it, and an easy one does not lower it', async () => {
    const session = await auto()
    const held = [hold(), hold()]
    await session.send(`${SIMPLE} ${dsh.provider.script('steered', ...held.map(({ step }) => step))}`)
    for (const [index, text] of [COMPLEX, SIMPLE].entries()) {
      await held[index].reached
      await dsh.rpc.host('session.prompt', { sessionId: session.id, mode: 'steer', content: [{ type: 'text', text }] })
      held[index].release()
    }
    await dsh.quiet()
    await session.say('ok, continue')
    expect(dsh.provider.turns('steered').map(({ model }) => model)).toEqual(['small', 'big', 'big', 'big'])
  })

  test('a native pick ends it', async () => {
    const session = await auto()
    await session.say(SIMPLE)
    await session.pick('acme/small low')
    expect(await session.routeOf(COMPLEX)).toBe('acme/small low')
    expect(await session.explain()).toMatchObject({ source: 'own' })
  })
})

test('Auto needs tiers, works as a default, and remembers the demand across a restart', async () => {
  const dsh = await boot()
  const request = { requestId: crypto.randomUUID(), scope: GLOBAL, expectedRevision: 0 }
  expect(await dsh.call('save', { ...request, set: { model: { auto: 'balance' } } })).toEqual(
    refusal('INVALID_REQUEST'),
  )
  await dsh.save(GLOBAL, { model: { auto: 'balance' }, tiers: TIERS })
  const session = await dsh.session()
  await session.say(COMPLEX)
  await dsh.restart()
  expect([await session.routeOf('Continue'), await session.routeOf(SIMPLE)]).toEqual([
    'acme/big high',
    'acme/small low',
  ])
})
