import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { attachedTo } from '../harness/creation.ts'
import {
  ask,
  type Dsh,
  fork,
  GLOBAL,
  hold,
  LONG,
  look,
  named,
  oneShot,
  ROLES,
  route,
  Session,
  sharedHost,
  spawn,
  SPECIALISTS,
  TIERS,
  tool,
  toolResults,
  workflow,
} from '../harness/index.ts'
import { generations } from './generations.ts'

describe.each(generations)('on %s', (_name, options) => {
  let dsh: Dsh
  sharedHost(async (host) => (dsh = host).save(GLOBAL, { tiers: TIERS, roles: ROLES }), options)
  const script = (name, ...steps) => dsh.provider.script(name, ...steps)
  const routes = (name) => dsh.provider.routes(name)

  test('no feature is missing', async () => {
    expect((await dsh.value('status', {})).unsupported).toEqual([])
  })

  test("defaults apply and show in the picker, and DSH's own default is left alone", async () => {
    await dsh.save((await dsh.workspace('defaults')).scope, { model: route('zeta/big high'), preset: 'minimal' })
    const session = await dsh.session('defaults')
    await expect.poll(() => session.picker()).toBe('zeta/big high')
    await session.say(script('default'))
    expect(dsh.provider.turns('default')).toMatchObject([
      { route: 'zeta/big high', tools: ['bash', 'str_replace_editor'] },
    ])
    expect([await dsh.hostDefault(), (await session.explain()).source]).toEqual(['acme/stale', 'default'])
  })

  test("children inherit their parent's route, or take the one that was asked for", async () => {
    const root = await dsh.session()
    await root.pick('zeta/cheap high')
    const inheritor = await root.delegate(spawn(script('inherits')))
    const asked = await root.delegate(workflow(script('asks'), { provider: 'acme', model: 'mid' }))
    expect([routes('inherits'), routes('asks')]).toEqual([['zeta/cheap high'], ['acme/mid']])
    expect([(await inheritor.explain()).source, (await asked.explain()).source]).toEqual(['inherit', 'spawn'])
  })

  test('children obey the policy at any depth, through a retry, with matching prompt variables', async () => {
    const root = await dsh.session()
    await root.say('Hello')
    await root.save({ subagents: route('acme/small low') })
    await root.say(script('root', fork(script('forked', { status: 500 }, oneShot(script('nested'))))))
    expect([routes('forked'), routes('nested')]).toEqual([['acme/small low'], ['acme/small low']])
    expect(dsh.provider.turns('nested')[0].system).toContain('small model')
  })

  test('a follower takes an unused pick', async () => {
    const root = await dsh.session()
    await root.save({ followParent: true })
    const child = await root.delegate(spawn('A task'))
    await root.pick('acme/big low')
    expect(await child.routeOf()).toBe('acme/big low')
  })

  test('Auto chooses each turn, holds it against a pick, and then yields to that pick', async () => {
    const root = await dsh.session()
    await root.save({ model: { auto: 'balance' } })
    expect(await root.routeOf('Fix the typo')).toBe('acme/small low')
    const pause = hold()
    await root.send(`Prove that it is linearizable ${script('held', pause.step, look())}`)
    await pause.reached
    await root.pick('zeta/cheap high')
    pause.release()
    await dsh.quiet()
    expect(dsh.provider.turns('held').map((call) => call.route)).toEqual(Array(3).fill('acme/big high'))
    expect([await root.picker(), await root.routeOf('Fix the typo')]).toEqual(['zeta/cheap high', 'zeta/cheap high'])
  })

  test('the first request after a plan is approved is on the working route', async () => {
    await dsh.approvePlans()
    const root = await dsh.session()
    await root.pick('acme/small low')
    await root.save({ planMode: route('zeta/big high') })
    await root.command('/plan')
    await root.say(script('planned', tool('exit_plan_mode', { plan: '# Plan' })))
    expect(routes('planned')).toEqual(['zeta/big high', 'acme/small low'])
  })

  test('a banned route gets no call, and the session compacts and goes on after a new pick', async () => {
    const root = await dsh.session('banned')
    await root.pick('zeta/big high')
    await root.say(LONG)
    await dsh.save((await dsh.workspace('banned')).scope, { allow: [{ provider: 'acme' }] })
    const before = dsh.provider.calls.length
    await root.say('Go on')
    expect(await root.error()).toEqual(named('ROUTE_NOT_ALLOWED'))
    await root.pick('acme/mid low')
    await root.command('/compact')
    await root.say('Go on')
    expect(dsh.provider.calls.slice(before).map(({ purpose, route: taken }) => `${purpose} ${taken}`)).toEqual([
      'compaction acme/mid low',
      'turn acme/mid low',
    ])
  })

  test('a planner is created once, delegates to its executor, and neither leaves its role', async () => {
    const request = await dsh.creation('roles')
    const [{ sessionId }] = await Promise.all([dsh.value('create', request), dsh.value('create', request)])
    const write = tool('write', { file_path: 'escaped.txt', content: 'x' })
    const execute = tool('execute_task', { description: 'Do it', prompt: script('executor', spawn('[[escaped]]')) })
    await new Session(dsh, sessionId).say(script('planner', write, execute, execute))

    expect(await attachedTo(dsh, request.workspaceId)).toEqual([sessionId])
    expect([routes('planner'), routes('executor'), routes('escaped')]).toEqual([
      ['acme/big high'],
      ['zeta/cheap low'],
      [],
    ])
    expect(dsh.provider.turns('planner')[0].tools).not.toContain('write')
    expect(toolResults(dsh.provider.turns('planner')[3]).at(-1)).toContain('already accepted')
    expect(existsSync(join(dsh.project('roles'), 'escaped.txt'))).toBe(false)
  })

  test('a planner under the code preset never gets run_code', async () => {
    await dsh.save((await dsh.workspace('code')).scope, { preset: 'code' })
    const planner = await dsh.planner('code')
    await planner.say(script('coding'))
    const [call] = dsh.provider.turns('coding')
    // Where native tools cannot be forced, the turn is refused instead.
    expect(call ? call.tools.includes('run_code') : await planner.error()).toEqual(
      call ? false : named('PRESET_UNAVAILABLE'),
    )
  })

  test("after kill -9 bindings and picks hold, and our own selection is not taken for the user's", async () => {
    const { scope } = await dsh.workspace('restart')
    await dsh.save(scope, { model: route('acme/small low'), subagents: route('zeta/cheap high') })
    const [blank, picked, root] = [
      await dsh.session('restart'),
      await dsh.session('restart'),
      await dsh.session('restart'),
    ]
    await picked.pick('acme/mid high')
    const child = await root.delegate(spawn('A task'))
    await dsh.restart()
    expect(await child.explain()).toMatchObject({ route: route('zeta/cheap high'), source: 'policy' })
    await dsh.save(scope, { model: route('acme/big low'), subagents: null })

    const taken = [await blank.routeOf(), await picked.routeOf(), await child.routeOf(), await root.routeOf()]
    expect(taken).toEqual(['acme/big low', 'acme/mid high', 'zeta/cheap high', 'acme/small low'])
    expect([(await child.explain()).source, (await root.explain()).source]).toEqual(['policy', 'default'])
  })

  test("a subagent's native pick is its own selection, where the host offers one", async ({ skip }) => {
    const root = await dsh.session()
    await root.save({ subagents: route('acme/small low') })
    skip(!(await dsh.inHost((ctx, id) => 'model' in ctx.get('agents').get(id), root.id)))
    const pause = hold()
    await root.send(script('picking-root', spawn(script('picking', pause.step))))
    await pause.reached
    await dsh.inHost((ctx, picked) => ctx.get('agents').list().at(-1).model.select(picked), route('zeta/big high'))
    pause.release()
    await dsh.quiet()
    const [child] = await root.children()
    expect((await child.events('model/selection')).at(-1).data).toEqual(route('zeta/big high'))
    expect([routes('picking'), await child.routeOf(), (await child.explain()).source]).toEqual([
      ['acme/small low'],
      'zeta/big high',
      'own',
    ])
  })

  test('a root and its subagent go on through an outage in the same step, and go back after it', async () => {
    await dsh.save((await dsh.workspace('outage')).scope, {
      fallbacks: [{ from: { provider: 'acme' }, to: [route('zeta/cheap high')] }],
    })
    const root = await dsh.session('outage')
    await root.pick('acme/mid low')
    await root.say(script('outage', look(), { status: 503 }, { status: 503 }, oneShot(script('meanwhile'))))
    const taken = dsh.provider.turns('outage').map((call) => call.model)
    expect([taken.slice(0, 5), routes('meanwhile'), await root.error()]).toEqual([
      ['mid', 'mid', 'mid', 'cheap', 'cheap'],
      ['zeta/cheap high'],
      undefined,
    ])
    expect([(await root.events('request/header')).at(-1).data.header.config.model, await root.picker()]).toEqual([
      'cheap',
      'acme/mid low',
    ])
    // Some releases would tell the model, at each step, that it is back on the working route.
    expect(await dsh.inHost((ctx) => ctx.get('standIn')?.switchNotices ?? [])).not.toContain(`${root.id} mid`)
    await dsh.value('tryNow', { route: route('acme/mid') })
    expect([await root.routeOf(), (await (await root.children())[0].explain()).route]).toEqual([
      'acme/mid low',
      route('acme/mid low'),
    ])
  })

  test('a spent budget downgrades the turn, and then refuses without losing the message', async () => {
    const { scope } = await dsh.workspace('budgeted')
    await dsh.save(scope, {
      model: route('acme/big high'),
      budgets: [{ per: 'session', tokens: 300, downgrade: route('zeta/cheap low') }],
    })
    const root = await dsh.session('budgeted')
    await root.say(script('spending', look(), look(), look(), look()))
    expect(routes('spending')).toEqual(['acme/big high', 'zeta/cheap low'])
    await dsh.save(scope, { budgets: [{ per: 'session', tokens: 300 }] })
    expect([await root.routeOf('Keep this'), await root.error()]).toEqual([undefined, named('BUDGET_EXCEEDED')])
    expect(JSON.stringify(await root.events('user/message'))).toContain('Keep this')
  })

  test('Auto steps up within a turn', async () => {
    const root = await dsh.session()
    await root.save({ model: { auto: 'balance' } })
    await root.say(`Fix the typo ${script('struggling', ...Array(5).fill(tool('read', { file_path: 'missing' })))}`)
    expect(routes('struggling')).toEqual(['acme/small low', 'acme/mid low'])
  })

  test('a read-only specialist runs on its own route, with its instructions, and cannot write', async () => {
    const { scope, path } = await dsh.workspace('specialists')
    await dsh.save(scope, { specialists: SPECIALISTS })
    const root = await dsh.session('specialists')
    const scout = await root.delegate(ask('scout', script('scout', tool('write', { file_path: 'made', content: 'x' }))))
    const [{ system, tools }] = dsh.provider.turns('scout')
    expect([
      routes('scout'),
      system.includes('Find it.'),
      tools.includes('write'),
      existsSync(join(path, 'made')),
    ]).toEqual([['acme/small low'], true, false, false])
    expect(await scout.routeOf()).toBe('acme/small low')
  })

  test('a withdrawn model is a named error, and the audit has every call', async () => {
    const root = await dsh.session()
    await root.save({ subagents: route('acme/plain') })
    await dsh.withdraw('acme', 'plain')
    const child = await root.delegate(spawn(script('withdrawn')))
    expect([routes('withdrawn'), await child.error()]).toEqual([[], named('MODEL_UNAVAILABLE')])
    expect(JSON.stringify(dsh.provider.calls.at(-1)!.messages)).toContain('MODEL_POLICY_MODEL_UNAVAILABLE')
    expect(dsh.sql(`SELECT count(*) n FROM requests WHERE outcome <> 'refused'`)).toEqual([
      { n: dsh.provider.calls.length },
    ])
  })
})
