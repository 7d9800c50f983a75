import { describe, expect, test } from 'vitest'
import {
  type Dsh,
  hold,
  model,
  MODELS,
  route,
  Session,
  sharedHost,
  spawn,
  SPECIALISTS,
  TIERS,
} from '../harness/index.ts'
import { newest } from './generations.ts'

// DSH has more than its page: other packages create sessions, send them work and call their models.

describe.skipIf(!newest)('on the newest contract', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host), { ...newest, models: { ...MODELS, 'deepseek-account': [model('chat')] } })

  test("with no rule, a caller's effort on DSH's default model is kept, through a refusal too", async () => {
    const { path, scope } = await dsh.workspace('sdk')
    const session = await dsh.directSession('of-the-sdk', path, route('acme/stale high'))
    for (const allow of [[{ provider: 'zeta' }], null]) {
      await dsh.save(scope, { allow })
      await session.deliver({ kind: 'user' }, dsh.provider.script('sdk'))
    }
    expect(dsh.provider.routes('sdk')).toEqual(['acme/stale high'])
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
    await (await dsh.session('automated')).deliver(source, text)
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
      await teammate.enqueue(source, 'Team message 7 from the lead architect, on the design:', text)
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
