import { randomUUID } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { boot, type Dsh, GLOBAL, route, sharedHost, spawn } from '../harness/index.ts'
import { earliest, middle, newest } from './generations.ts'

// Newer releases log each selection, so a fork copies it and the picker goes by the log.

describe.skipIf(!newest)('on the newest contract', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host), newest)

  test('a fork takes a pick that its source had not used yet', async () => {
    const root = await dsh.session()
    await root.say('Hello')
    await root.pick('zeta/cheap high')
    await dsh.inHost((ctx, usual) => ctx.get('agentDefaultModel').saveSelection(usual), route('acme/stale'))
    expect(await (await root.fork()).routeOf()).toBe('zeta/cheap high')
  })

  test('a branch keeps the planning model once its source has worked on it', async () => {
    await dsh.save((await dsh.workspace('planned')).scope, { planMode: route('acme/big high') })
    const root = await dsh.session('planned')
    await root.say('Hello')
    await root.save({ model: route('acme/big high') })
    for (const command of ['/plan', '/plan off']) {
      await root.command(command)
      await root.say('Go on')
    }
    expect(await (await root.fork()).routeOf()).toBe('acme/big high')
  })

  test("a branch from a fallback's answer goes back to the working route", async () => {
    await dsh.save((await dsh.workspace('branching')).scope, { fallbacks: [{ to: [route('zeta/cheap high')] }] })
    const root = await dsh.session('branching')
    await dsh.inHost((ctx) => (ctx.get('standIn').branches = true))
    const branches = []
    for (const steps of [[{ status: 404 }], [], []]) {
      await root.say(dsh.provider.script('branching', ...steps))
      branches.push(await root.fork())
    }
    await dsh.inHost((ctx) => (ctx.get('standIn').branches = false))
    await dsh.value('tryNow', { route: route('acme/stale') })
    for (const branch of branches)
      expect([await branch.routeOf(), await branch.routeOf()]).toEqual(['acme/stale', 'acme/stale'])
  })

  test("a subagent's picker leaves a fallback when its turn ends", async () => {
    await dsh.save((await dsh.workspace('stood-in')).scope, {
      subagents: route('acme/mid low'),
      fallbacks: [{ to: [route('zeta/cheap high')] }],
    })
    const child = await (await dsh.session('stood-in')).delegate(spawn(dsh.provider.script('stood', { status: 404 })))
    await dsh.value('tryNow', { route: route('acme/mid') })
    expect([dsh.provider.routes('stood'), (await child.events('model/selection')).at(-1).data]).toEqual([
      ['acme/mid low', 'zeta/cheap high'],
      route('acme/mid low'),
    ])
  })

  test('a pick in a finished subagent, which DSH writes straight to its log, is shown and can be moved', async () => {
    const child = await (await dsh.session()).delegate(spawn('A task'))
    await dsh.inHost((ctx, { id, ...event }) => ctx.get('sessionPersistence').append(id, [event]), {
      id: child.id,
      type: 'model/selection',
      seq: (await child.events()).length,
      time: Date.now(),
      data: route('zeta/big low'),
    })
    expect((await child.explain()).next).toMatchObject({ route: route('zeta/big low'), source: 'own' })
    await dsh.value('rebind', { requestId: randomUUID(), from: route('zeta/big'), to: route('acme/big low') })
    expect(await child.routeOf()).toBe('acme/big low')
  })
})

test.skipIf(!earliest)("a stored fork does not take its source's pick for its own", async () => {
  const dsh = await boot(earliest)
  const root = await dsh.session()
  await root.pick('zeta/cheap high')
  await root.say('Hello')
  const branch = await root.fork()
  await dsh.quiet()
  await dsh.restart()
  await dsh.inHost((ctx) => ctx.get('standIn').inspectWithCount())
  expect(await branch.explain()).toMatchObject({ route: route('zeta/cheap high'), source: 'host' })
})

test.skipIf(!middle)('the picker leaves the route that a refused turn was built on, once its own is back', async () => {
  const dsh = await boot(middle)
  await dsh.save(GLOBAL, { model: route('zeta/cheap high') })
  const root = await dsh.session()
  await root.say('Hello')
  await dsh.withdraw('zeta', 'cheap')
  expect(await root.routeOf()).toBeUndefined()
  await dsh.withdraw('zeta', 'big')
  await root.explain()
  expect([await root.picker(), await root.routeOf()]).toEqual(['zeta/cheap high', 'zeta/cheap high'])
})
