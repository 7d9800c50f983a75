import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  boot,
  type Dsh,
  GLOBAL,
  hold,
  look,
  model,
  MODELS,
  pluginRow,
  route,
  Session,
  sharedHost,
  spawn,
  SPECIALISTS,
  TIERS,
} from '../harness/index.ts'
import { earliest, middle, newest } from './generations.ts'

// DSH has more than its page: other packages create sessions, send them work and call their models.

const enqueue = (session: Session, source: object, ...texts: string[]) =>
  session.dsh.inHost(
    async (ctx, { id, ...message }, load) =>
      void ctx
        .get('agents')
        .get(id)
        .followup((await load('@deepseek-ai/dsh-llm')).createUserMessage(message)),
    { id: session.id, content: texts.map((text) => ({ type: 'text', text })), source },
  )

const deliver = (session: Session, source: object, text: string) =>
  enqueue(session, source, text).then(() => session.dsh.quiet())

describe.skipIf(!newest)('on the newest contract', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host), { ...newest, models: { ...MODELS, 'deepseek-account': [model('chat')] } })

  test("with no rule, a caller's effort on DSH's default model is kept, through a refusal too", async () => {
    const { path, scope } = await dsh.workspace('sdk')
    await dsh.inHost(
      (ctx, options) =>
        ctx
          .get('agents')
          .create(options)
          .then(() => true),
      { sessionId: 'of-the-sdk', meta: { cwd: path }, agentOptions: route('acme/stale high') },
    )
    for (const allow of [[{ provider: 'zeta' }], null]) {
      await dsh.save(scope, { allow })
      await deliver(new Session(dsh, 'of-the-sdk'), { kind: 'user' }, dsh.provider.script('sdk'))
    }
    expect(dsh.provider.routes('sdk')).toEqual(['acme/stale high'])
  })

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

  test('a subagent in another DSH process is refused outside the limits', async () => {
    await dsh.save((await dsh.workspace('sealed')).scope, { allow: [{ provider: 'acme' }] })
    const root = await dsh.session('sealed')
    const starting = dsh.inHost(async (ctx, id) => {
      const { promise, resolve } = Promise.withResolvers()
      ctx.inject(['subagents'], ({ subagents }) => resolve({ subagents }))
      return (await promise).subagents.start('dsh-sdk', { parent: ctx.get('agents').get(id) })
    }, root.id)
    await expect(starting).rejects.toThrow('ROUTE_NOT_ALLOWED')
  })

  test.each([
    [{ kind: 'plugin', plugin: 'schedule' }, '[SCHEDULE REMINDER]\nreminder_prompt_json: "Prove that it terminates"'],
    [
      { kind: 'schedule' },
      '[SCHEDULE REMINDER]\nschedule_id_json: "1"\nreminder_prompt_json: "Prove that it terminates"',
    ],
    [
      { kind: 'schedule' },
      '[SCHEDULE REMINDER BATCH]\nreminders_json: [{"reminder_prompt":"Prove that it terminates"}]',
    ],
    [{ kind: 'webhook' }, 'Prove that it terminates'],
    [{ kind: 'im' }, '<chat>\n<message from="1">Prove that it terminates</message>\n</chat>'],
  ])('Auto rates a task that arrives by %j', async (source, text) => {
    await dsh.save((await dsh.workspace('automated')).scope, { tiers: TIERS, model: { auto: 'efficiency' } })
    await deliver(await dsh.session('automated'), source, text)
    expect(dsh.provider.calls.findLast(({ purpose }) => purpose === 'turn')!.route).toBe('acme/big high')
  })

  test("Auto rates a teammate's task, not the reminder before it", async () => {
    await dsh.save((await dsh.workspace('team')).scope, { tiers: TIERS, subagents: { auto: 'balance' } })
    const child = await (await dsh.session('team')).delegate(spawn('Prove that it terminates'))
    const reminder = '<system-reminder>\nYou are a teammate. Keep the shared task list current.\n</system-reminder>'
    await child.say(
      [reminder, dsh.provider.script('teammate') + ' Fix the typo in the README'].map((text) => ({
        type: 'text',
        text,
      })),
    )
    expect(dsh.provider.routes('teammate')).toEqual(['acme/small low'])
  })

  test("Auto rates what a team's lead writes later, without its heading", async () => {
    const { script } = dsh.provider
    await dsh.save((await dsh.workspace('led')).scope, { tiers: TIERS, subagents: { auto: 'efficiency' } })
    const [lead, pause] = [await dsh.session('led'), hold()]
    await lead.send(script('lead', spawn(`Fix the typo ${script('led', pause.step)}`)))
    await pause.reached
    const teammate = new Session(dsh, await dsh.inHost((ctx) => ctx.get('agents').list().at(-1).id))
    const source = { kind: 'team-message', senderId: lead.id }
    for (const text of ['Prove that it terminates', 'Fix the typo in the README'])
      await enqueue(teammate, source, 'Team message 7 from the lead architect, on the design:', text)
    pause.release()
    await dsh.quiet()
    expect(dsh.provider.turns('led').map((call) => call.model)).toEqual(['small', 'small', 'big', 'small'])
  })

  test('in code mode, only an agent that may delegate is offered the specialists', async () => {
    await dsh.save((await dsh.workspace('bot')).scope, { specialists: SPECIALISTS })
    const offered = []
    for (const deny of [['bash'], ['subagent']]) {
      const root = await dsh.session('bot')
      await root.selectPreset('code')
      await dsh.inHost((ctx, { id, ...filter }) => void ctx.get('agents').get(id).ctx.tools.restrict(filter), {
        id: root.id,
        deny,
      })
      await root.say(dsh.provider.script('bot'))
      offered.push(dsh.provider.turns('bot').at(-1)!.system.includes('ask_specialist'))
    }
    expect(offered).toEqual([true, false])
  })

  test.each([
    { purpose: 'auto-review' },
    { purpose: 'timeline-report' },
    { messages: [{ role: 'user', content: [{ type: 'text', text: '[]\n\nPENDING_ACTION\n\n{}' }] }] },
  ])("DSH's own call with %j keeps within a limit on effort", async (marks) => {
    await dsh.save((await dsh.workspace('frugal')).scope, {
      model: route('acme/big low'),
      allow: [{ ...route('acme/big'), efforts: ['low'] }],
    })
    const root = await dsh.session('frugal')
    await root.say('Hello')
    const asked = await dsh.inHost(
      async (ctx, { id, ...options }) => {
        const agents = ctx.get('agents')
        await agents.withInitiator(agents.get(id), () => Array.fromAsync(ctx.get('llm').stream(options)))
        return options.reasoningEffort ?? 'unchanged'
      },
      { ...route('acme/big'), id: root.id, messages: [], ...marks },
    )
    expect([asked, dsh.provider.calls.at(-1)!.route]).toEqual(['unchanged', 'acme/big low'])
  })

  test('a title that leaves DeepSeek is audited at the effort that it was sent with', async () => {
    await dsh.save((await dsh.workspace('titled')).scope, { model: route('acme/big high') })
    const root = await dsh.session('titled')
    await root.say('Hello')
    await dsh.inHost((ctx, id) => {
      const usual = { provider: 'deepseek-account', model: 'chat' }
      ctx
        .get('agents')
        .get(id)
        .session.append('request/header', { header: { config: usual }, reason: 'change' })
      return Array.fromAsync(ctx.get('llm').stream({ ...usual, sessionId: id, purpose: 'session-title', messages: [] }))
    }, root.id)
    await expect
      .poll(() => dsh.sql(`SELECT model, effort FROM requests WHERE session_id = '${root.id}' AND purpose = 'title'`))
      .toEqual([expect.anything(), { model: 'big', effort: 'high' }])
  })

  test('an imported chat, which has answers and no request, starts on the default', async () => {
    const { scope } = await dsh.workspace('imported')
    const root = await dsh.session('imported')
    await dsh.inHost((ctx, id) => {
      const source = { kind: 'model', provider: 'website', model: 'chat' }
      const message = { id: 'answer', role: 'assistant', content: [{ type: 'text', text: 'Hello' }], source }
      ctx.get('agents').get(id).session.append('assistant/message', { message }, { surfaceOp: 'append' })
    }, root.id)
    await dsh.save(scope, { model: route('zeta/big high') })
    expect(await root.routeOf()).toBe('zeta/big high')
  })

  test('a provider that lists nothing is said to need a key or a sign-in, and search then goes by the other', async () => {
    await dsh.inHost((ctx) => {
      const llm = Object.getPrototypeOf(ctx.get('llm'))
      const { listModels } = llm
      llm.listModels = async function (provider) {
        return provider === 'deepseek-official' ? [] : listModels.call(this, provider)
      }
    })
    const { scope } = await dsh.workspace('keyless')
    await expect(dsh.save(scope, { model: route('deepseek-official/any') })).rejects.toThrow('key or sign-in')

    await dsh.save(scope, { allow: [{ provider: 'acme' }, { provider: 'deepseek-official' }] })
    const root = await dsh.session('keyless')
    await root.say(dsh.provider.script('keyless', { tools: [{ name: 'web_search', args: { queries: ['a query'] } }] }))
    await expect
      .poll(() => dsh.sql(`SELECT provider, outcome FROM requests WHERE purpose = 'web-search'`))
      .toEqual([{ provider: 'deepseek-account', outcome: 'refused' }])
  })
})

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
    const session = new Session(dsh, `on-${taken.length}`)
    await dsh.inHost(
      (ctx, request) =>
        ctx
          .get('agents')
          .create(request)
          .then(() => true),
      {
        sessionId: session.id,
        meta: { cwd: path },
        agentOptions: route(named),
      },
    )
    await deliver(session, { kind: 'user' }, dsh.provider.script(session.id))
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
