import { describe, expect, test } from 'vitest'
import {
  boot,
  type Dsh,
  fork,
  FULL,
  GLOBAL,
  hold,
  home,
  LONG,
  look,
  named,
  oneShot,
  route,
  sharedHost,
  spawn,
  workflow,
} from '../harness/index.ts'

describe('binding a subagent', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host))
  const script = (name, ...steps) => dsh.provider.script(name, ...steps)

  test('with nothing configured, a child gets the model and effort that its parent switched to', async () => {
    const root = await dsh.session()
    await root.pick('acme/mid low')
    await root.say('Hello')
    await root.pick('zeta/big high')
    const child = await root.delegate(spawn(script('switched')))

    expect(dsh.provider.routes('switched')).toEqual(['zeta/big high'])
    expect(dsh.provider.turns('switched')[0].system).toContain('big model')
    expect(await child.explain()).toMatchObject({ route: route('zeta/big high'), source: 'inherit', parentId: root.id })
  })

  test('spawned, forked, one-shot, workflow and depth-3 children obey the policy, and other roots do not', async () => {
    const [root, other] = [await dsh.session(), await dsh.session()]
    await Promise.all([root.pick('acme/big high'), other.pick('acme/mid high')])
    await root.save({ subagents: route('zeta/cheap low') })
    const deep = script('depth-1', oneShot(script('depth-2', oneShot(script('depth-3')))))
    const steps = [
      spawn(script('spawned')),
      fork(script('forked')),
      oneShot(deep),
      workflow(script('flow'), { model: 'mid' }),
    ]
    await root.say('A first turn, for the fork to copy')
    await root.say(script('root', ...steps))
    await other.delegate(spawn(script('unrelated')))

    for (const child of ['spawned', 'forked', 'depth-1', 'depth-2', 'depth-3', 'flow']) {
      expect(dsh.provider.routes(child), child).toEqual(['zeta/cheap low'])
      expect(dsh.provider.turns(child)[0].system, child).toContain('cheap model')
    }
    expect(dsh.provider.routes('root')).toEqual(['acme/big high'])
    expect(dsh.provider.routes('unrelated')).toEqual(['acme/mid high'])
    expect(
      dsh.sql(`SELECT source, model, effort, count(*) n FROM bindings WHERE root_id = '${root.id}' GROUP BY 1, 2, 3`),
    ).toEqual([
      { source: 'own', model: 'big', effort: 'high', n: 1 },
      { source: 'policy', model: 'cheap', effort: 'low', n: 6 },
    ])
  })

  test('a parent on high does not multiply the bill when the policy says low', async () => {
    const root = await dsh.session()
    await root.pick('acme/big high')
    await root.save({ subagents: route('acme/big low') })
    await root.delegate(spawn(script('thrifty')))
    expect(dsh.provider.routes('thrifty')).toEqual(['acme/big low'])
  })

  test("a missing effort becomes the adapter's default, and a model without efforts is sent none", async () => {
    const root = await dsh.session()
    await root.pick('acme/big high')
    await root.save({ subagents: route('zeta/org/tiny:free') })
    const child = await root.delegate(spawn(script('defaulted')))
    await root.save({ subagents: route('acme/plain') })
    await root.delegate(fork(script('effortless')))

    expect(dsh.provider.routes('defaulted')).toEqual(['zeta/org/tiny:free low'])
    expect(dsh.sql(`SELECT effort, revision FROM bindings WHERE session_id = '${child.id}'`)).toEqual([
      { effort: 'low', revision: 1 },
    ])
    expect(dsh.provider.routes('effortless')).toEqual(['acme/plain'])
  })

  test("a spawn that names a route gets it, and a bare model stays on the parent's account", async () => {
    const first = await dsh.session()
    await first.pick('acme/stale')
    const root = await dsh.session()
    await root.pick('zeta/cheap high')
    const child = await root.delegate(workflow(script('bare-model'), { model: 'big' }))
    await root.delegate(workflow(script('only-there'), { model: 'small' }))

    expect(dsh.provider.routes('bare-model')).toEqual(['zeta/big low'])
    expect(dsh.provider.routes('only-there')).toEqual(['acme/small'])
    expect(await child.explain()).toMatchObject({ source: 'spawn' })

    // Both are what DSH would have filled in by itself, so only the request shows that they were asked for.
    await root.delegate(workflow(script('stale-provider'), { provider: 'acme', model: 'big' }))
    await root.delegate(workflow(script('stale-route'), { provider: 'acme', model: 'stale' }))
    expect([dsh.provider.routes('stale-provider'), dsh.provider.routes('stale-route')]).toEqual([
      ['acme/big'],
      ['acme/stale'],
    ])
  })

  test("a root's own model reaches its descendants only as their parent's route", async () => {
    const root = await dsh.session()
    await root.pick('acme/big high')
    await root.save({ model: route('acme/mid low') })
    await root.delegate(oneShot(script('middle', oneShot(script('leaf')))))
    expect(dsh.provider.routes('leaf')).toEqual(['acme/mid low'])
    const [middle] = await root.children()
    expect(await middle.explain()).toMatchObject({ source: 'inherit' })
  })

  test('an edit during a turn reaches neither its later steps nor a retry', async () => {
    const root = await dsh.session()
    await root.save({ subagents: route('acme/small low') })
    const pause = hold()
    await root.send(script('busy-root', spawn(script('busy', pause.step, { status: 500 }, look()))))
    await pause.reached
    const [{ session_id: sessionId }] = dsh.sql(`SELECT session_id FROM bindings WHERE parent_id = '${root.id}'`)
    await dsh.save({ kind: 'session', sessionId }, { model: route('zeta/big high') })
    pause.release()
    await dsh.quiet()

    expect(dsh.provider.turns('busy').map((call) => call.route)).toEqual(Array(4).fill('acme/small low'))
    const [child] = await root.children()
    expect(await child.explain()).toMatchObject({
      source: 'policy',
      next: { source: 'own', route: route('zeta/big high') },
    })
    expect(await child.routeOf()).toBe('zeta/big high')
  })

  test("a pinned fork is compacted on its own route, never by its parent's provider", async () => {
    const root = await dsh.session()
    await root.pick('acme/big high')
    await root.save({ subagents: route('zeta/cheap low') })
    await root.say(LONG)
    await root.say(script('fill', FULL) + LONG)
    const before = dsh.provider.calls.length
    // Started from outside a turn, so that the parent does not compact first.
    await dsh.inHost(
      async (ctx, { id, text }) => {
        const request = {
          parent: ctx.get('agents').get(id),
          prompt: [{ type: 'text', text }],
          signal: new AbortController().signal,
        }
        const run = await ctx.get('subagents').start('fork', request)
        await run.result
        await run.dispose()
      },
      { id: root.id, text: script('full-fork') },
    )

    const calls = dsh.provider.calls.slice(before).map(({ purpose, route: taken }) => `${purpose} ${taken}`)
    expect([...new Set(calls)]).toEqual(['compaction zeta/cheap low', 'turn zeta/cheap low'])
  })

  test("on DeepSeek's own adapter a child inherits even a model that is not listed, and the audit has the title's effort", async () => {
    const root = await dsh.session()
    await root.pick('deepseek-official/preview-model max')
    await root.delegate(spawn(script('unlisted')))
    expect(dsh.provider.routes('unlisted')).toEqual(['deepseek-official/preview-model max'])
    expect(dsh.provider.calls.findLast(({ purpose }) => purpose === 'title')!.route).toBe(
      'deepseek-official/preview-model',
    )
    expect(dsh.sql(`SELECT effort FROM requests WHERE session_id = '${root.id}' AND purpose = 'title'`)).toEqual([
      { effort: 'off' },
    ])
  })

  test('an ordinary fork is a new root that copies no policy', async () => {
    const root = await dsh.session()
    await root.pick('acme/big high')
    await root.save({ subagents: route('zeta/cheap low') })
    await root.say('Hello')
    const copy = await root.fork()
    await copy.delegate(spawn(script('of-copy')))

    expect(await dsh.value('view', { scope: copy.scope })).toMatchObject({ revision: 0, policy: {} })
    expect(dsh.provider.routes('of-copy')).toEqual(['acme/big high'])
    expect(dsh.sql(`SELECT parent_id, root_id FROM bindings WHERE session_id = '${copy.id}'`)).toEqual([
      { parent_id: null, root_id: copy.id },
    ])
  })
})

test('a binding outlives continuation, a policy edit, compaction, a retry and kill -9', async () => {
  const dsh = await boot()
  const { script, routes, calls } = dsh.provider
  const root = await dsh.session()
  await root.pick('acme/big high')
  await root.save({ subagents: route('zeta/cheap high') })
  const child = await root.delegate(spawn(script('first') + LONG))

  await root.save({ subagents: route('acme/small low') })
  await child.say(script('continued', { status: 500 }, FULL) + LONG)
  await dsh.restart()
  await child.say(script('restarted'))

  expect(['first', 'continued', 'restarted'].flatMap((name) => routes(name))).toEqual(Array(3).fill('zeta/cheap high'))
  expect(dsh.provider.turns('continued')).toHaveLength(2)
  const compactions = calls.filter(({ purpose }) => purpose === 'compaction')
  expect([...new Set(compactions.map((call) => call.route))]).toEqual(['zeta/cheap high'])
  expect(dsh.sql(`SELECT source, revision FROM binding_history WHERE session_id = '${child.id}'`)).toEqual([
    { source: 'policy', revision: 1 },
  ])
  await root.delegate(spawn(script('newcomer')))
  expect(routes('newcomer')).toEqual(['acme/small low'])
})

test('a withdrawn model is a named error in the child, with no fallback, and the parent goes on', async () => {
  const dsh = await boot()
  const { script, routes, turns } = dsh.provider
  const root = await dsh.session()
  await root.save({ subagents: route('zeta/cheap low') })
  const old = await root.delegate(spawn(script('before')))
  await dsh.withdraw('zeta', 'cheap')

  await old.say(script('resumed'))
  await root.say(script('parent', oneShot(script('fresh'))))
  const [, fresh] = await root.children()

  expect([...routes('resumed'), ...routes('fresh')]).toEqual([])
  for (const child of [old, fresh]) expect(await child.error()).toEqual(named('MODEL_UNAVAILABLE'))
  expect(JSON.stringify(await old.events('user/message'))).toContain('[[resumed]]')
  expect(JSON.stringify(turns('parent').at(-1)!.messages)).toContain('MODEL_POLICY_MODEL_UNAVAILABLE')
  expect(await root.error()).toBeUndefined()
  // The saved route stays, and blocks no other field.
  await root.save({ followParent: true })
  expect(await root.explain()).toMatchObject({
    subagents: { route: route('zeta/cheap low'), error: named('MODEL_UNAVAILABLE') },
  })
})

test('a child older than the plugin keeps the route that it last used', async () => {
  const dsh = await boot({ plugin: false })
  const root = await dsh.session()
  await root.pick('zeta/big high')
  const child = await root.delegate(spawn(dsh.provider.script('stock')))
  expect(dsh.provider.routes('stock')).toEqual(['acme/stale'])

  await dsh.restart({ plugin: true })
  await dsh.save(GLOBAL, { subagents: route('acme/small low') })
  expect(await child.explain()).toMatchObject({ route: route('acme/stale'), source: 'host' })
  expect(await child.routeOf()).toBe('acme/stale')
  expect(dsh.sql(`SELECT model, source FROM bindings WHERE session_id = '${child.id}'`)).toEqual([
    { model: 'stale', source: 'host' },
  ])
})

test('the headless profile applies defaults and binds subagents', async () => {
  const dsh = await home()
  const { script, routes, turns } = dsh.provider
  const project = dsh.project('project')
  await dsh.start()
  await dsh.save(
    { kind: 'workspace', path: project },
    { model: route('acme/big high'), subagents: route('zeta/cheap low') },
  )
  await dsh.stop()

  await dsh.headless(script('task', oneShot(script('helper'))), dsh.project('project/sub/folder'))
  await dsh.headless(script('elsewhere', oneShot(script('inheritor'))), dsh.project('other'))

  expect([routes('task'), routes('helper')]).toEqual([['acme/big high'], ['zeta/cheap low']])
  expect(turns('task')[0].system).toContain('big model')
  expect([routes('elsewhere'), routes('inheritor')]).toEqual([['acme/stale'], ['acme/stale']])
  expect(dsh.sql(`SELECT count(*) n FROM requests WHERE purpose = 'turn' AND outcome = 'ok'`)).toEqual([{ n: 6 }])
})
