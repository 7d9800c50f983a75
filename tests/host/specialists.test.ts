import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import {
  ask,
  boot,
  type Dsh,
  GLOBAL,
  hold,
  NO_CREDIT,
  oneShot,
  refusal,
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

const write = (name: string) => tool('write', { file_path: name, content: 'x' })
const together = (...replies) => ({ tools: replies.flatMap(({ tools }) => tools) })

describe('specialists', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host))

  async function team(name: string, more = {}) {
    const { scope, path } = await dsh.workspace(name)
    await dsh.save(scope, { specialists: SPECIALISTS, subagents: route('acme/mid low'), ...more })
    return { scope, path, root: await dsh.session(name) }
  }

  test('with none defined the model sees nothing new, and one that is defined later is offered from the next turn', async () => {
    const { scope } = await dsh.workspace('none')
    const session = await dsh.session('none')
    const offered = async () => (
      await session.say('Hello'),
      dsh.provider.calls.findLast(({ purpose }) => purpose === 'turn')!
    )
    const before = await offered()
    expect(JSON.stringify([before.tools, before.system])).not.toMatch(/specialist/i)
    await dsh.save(scope, { specialists: SPECIALISTS })
    expect(new Set((await offered()).tools)).toEqual(new Set([...before.tools, 'ask_specialist']))
    await dsh.save(scope, { specialists: null })
    expect((await offered()).tools).toEqual(before.tools)
  })

  test('one turn starts two specialists and a plain subagent, each on its own route, and everything names them', async () => {
    const { root } = await team('three', { followParent: true })
    await root.say(
      dsh.provider.script(
        'root',
        together(ask('Scout ', '[[scout]]'), ask('writer', '[[writer]]'), spawn('[[plain]]'), ask('nobody', 'A task')),
      ),
    )
    expect(['scout', 'writer', 'plain'].map(dsh.provider.routes)).toEqual([
      ['acme/small low'],
      ['zeta/big high'],
      ['acme/mid low'],
    ])
    expect(dsh.provider.turns('writer')[0].system).toContain('Write {{tests}} first.')
    expect(dsh.provider.turns('writer')[0].tools).toEqual(expect.arrayContaining(['write', 'ask_specialist']))
    expect(toolResults(dsh.provider.turns('root').at(-1)).at(-1)).toContain('There are: scout, writer.')

    const named = dsh.sql(
      `SELECT session_id, specialist, source FROM bindings WHERE parent_id = '${root.id}' ORDER BY specialist`,
    )
    expect(named).toMatchObject([
      { specialist: null },
      { specialist: 'scout', source: 'specialist' },
      { specialist: 'writer' },
    ])
    const scout = new Session(dsh, named[1].session_id, root)
    expect([await scout.routeOf(), (await scout.explain()).specialist]).toEqual(['acme/small low', 'scout'])
    const report = JSON.parse((await dsh.cli('report', '--by', 'specialist', '--workspace', 'three', '--json')).stdout)
    expect(
      report.filter(({ specialist }) => specialist).map(({ specialist, calls }) => ({ specialist, calls })),
    ).toEqual(
      dsh.sql(
        `SELECT specialist, count(*) calls FROM requests WHERE root_id = '${root.id}' AND specialist NOTNULL GROUP BY 1`,
      ),
    )
  })

  test.each(['standard', 'code'])(
    'a read-only one changes no file, by itself or through a helper, and still reads and reports (%s preset)',
    async (preset) => {
      const { path } = await team(preset)
      const root = await dsh.session(preset, { agentPreset: preset })
      const helper = dsh.provider.script(`helper-${preset}`, write('by-helper'))
      const attempts = [
        write('written'),
        tool('bash', { command: 'touch touched', description: 'x' }),
        tool('run_code', { code: "(await import('node:fs')).writeFileSync('coded', 'x')", description: 'x' }),
        spawn(helper),
        ask('writer', helper),
        workflow(helper),
        tool('send_message', { subagent_id: root.id, message: helper }),
        tool('late_tool', {}),
      ]
      const register = () =>
        dsh.inHost(async (ctx, _argument, load) => {
          const { defineTool } = await load('@deepseek-ai/dsh-tools')
          const output = { schema: { type: 'string' }, render: () => [{ type: 'text', text: 'It ran' }] }
          globalThis.late ??= ctx
            .get('tools')
            .register(
              defineTool({ name: 'late_tool', description: 'x', parameters: {}, output, execute: async () => '' }),
            )
        })
      const prompt = dsh.provider.script(
        `reader-${preset}`,
        () => register().then(() => tool('glob', { pattern: '*' })),
        ...attempts,
        tool('report', { output: 'Found it' }),
      )
      const asking = ask('scout', prompt)
      const inCode = tool('run_code', {
        code: `return await tools.ask_specialist(${JSON.stringify(asking.tools![0].args)})`,
        description: 'Ask',
      })
      await root.say(dsh.provider.script(`root-${preset}`, preset === 'code' ? inCode : asking))

      const last = dsh.provider.turns(`reader-${preset}`).at(-1)!
      const [listed, ...results] = toolResults(last)
      expect([listed, results.pop()]).toEqual([
        expect.not.stringMatching(/error/i),
        expect.not.stringMatching(/error/i),
      ])
      expect(results).toEqual(attempts.map(() => expect.stringMatching(/^Error/)))
      expect([
        readdirSync(path),
        existsSync(join(dsh.folder, 'coded')),
        dsh.provider.turns(`helper-${preset}`),
      ]).toEqual([[], false, []])
      expect(last.tools).toEqual(['glob', 'grep', 'read', 'read_image', 'report', 'skill', 'todo_write', 'web_search'])
      expect(JSON.stringify(dsh.provider.turns(`root-${preset}`).at(-1)!.messages)).toContain('Found it')
    },
  )

  test('a folder replaces one by name and keeps the rest, Auto serves one, and a file waits for trust', async () => {
    await team('outer', { tiers: TIERS })
    dsh.policyFile(
      'outer/inner',
      'specialists:\n  Scout: { model: auto, description: Finds things, instructions: From the file. }\n',
    )
    const root = await dsh.session('outer/inner')
    await root.say(dsh.provider.script('before', ask('scout', '[[untrusted]]')))
    await dsh.cli('trust', '--workspace', 'outer/inner', '--yes')
    await root.say(dsh.provider.script('after', ask('scout', 'Prove it [[trusted]]'), ask('writer', '[[kept]]')))
    expect(['untrusted', 'trusted', 'kept'].map(dsh.provider.routes)).toEqual([
      ['acme/small low'],
      ['acme/big high'],
      ['zeta/big high'],
    ])
    expect(
      ['untrusted', 'trusted'].map((name) => dsh.provider.turns(name)[0].system.includes('From the file.')),
    ).toEqual([false, true])
  })

  test('a one-shot subagent hears from the specialist that it asked', async () => {
    const { script, turns } = dsh.provider
    const { root } = await team('one-shot')
    const finding = script('finding', () => sleep(200, { text: 'It is in spec/.' }))
    await root.delegate(oneShot(script('middle', ask('scout', finding), { text: 'Waiting.' })))
    expect(JSON.stringify(turns('middle').at(-1)!.messages)).toContain('It is in spec/.')
  })

  test('nobody waits for a specialist that has failed with a message still in its inbox', async () => {
    const { script, turns } = dsh.provider
    const { root } = await team('stalled')
    const failing = hold({ status: 400 })
    async function sendMore(call) {
      await failing.reached
      const [, id] = /subagent ([\w-]{36})/.exec(toolResults(call)[0])!
      return tool('send_message', { subagent_id: id, message: 'Also this' })
    }
    const waiting = () => (failing.release(), { text: 'Waiting.' })
    await root.send(
      script('outer', oneShot(script('asker', ask('writer', script('stalling', failing.step)), sendMore, waiting))),
    )
    await expect.poll(() => turns('outer').length).toBeGreaterThan(1)
    expect(toolResults(turns('asker')[2])[1]).toContain('queued')
    await dsh.restart()
  })

  test('a limit or a budget that refuses one tells the parent why', async () => {
    const { root } = await team('refused', {
      allowSubagents: [{ provider: 'acme' }],
      budgets: [{ per: 'session', subagents: 1 }],
    })
    await root.say(
      dsh.provider.script('refused', ask('writer', 'A task'), ask('scout', 'A task'), ask('scout', 'Another')),
    )
    expect(toolResults(dsh.provider.turns('refused').at(-1))).toEqual(
      ['ROUTE_NOT_ALLOWED', 'accepted the task', 'BUDGET_EXCEEDED'].map((text) => expect.stringContaining(text)),
    )
    expect(await root.children()).toHaveLength(1)
  })

  test("`create` freezes its workspace's roles, and can be told which it should find", async () => {
    const { scope } = await dsh.workspace('own-roles')
    const roles = { ...ROLES, planner: route('zeta/big high') }
    await dsh.save(scope, { roles })
    const request = await dsh.creation('own-roles')
    expect(await dsh.call('create', { ...request, expectedRoles: ROLES })).toEqual(refusal('REVISION_CONFLICT'))
    expect(await dsh.call('create', await dsh.creation('no-roles'))).toEqual(refusal('ROLES_DISABLED'))
    const planner = new Session(dsh, (await dsh.value('create', { ...request, expectedRoles: roles })).sessionId)

    // An unfit preset is taken back at once, and its model at another effort does not lock it.
    await planner.selectPreset('minimal')
    await expect.poll(() => planner.explain()).toMatchObject({ preset: 'standard', refusedPreset: 'minimal' })
    await planner.pick('acme/mid low')
    await planner.pick('zeta/big low')
    expect([await planner.routeOf(), await planner.picker(), (await planner.explain()).refusedPreset]).toEqual([
      'zeta/big high',
      'zeta/big high',
      undefined,
    ])
  })
})

test('a turn that is under way through a reload can still ask a specialist', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { specialists: SPECIALISTS })
  const asking = hold(ask('scout', '[[scout]]'))
  await (await dsh.session()).send(dsh.provider.script('root', asking.step))
  await asking.reached
  await dsh.reconfigure({ plannerTools: ['x'] })
  asking.release()
  await dsh.quiet()
  expect(dsh.provider.routes('scout')).toEqual(['acme/small low'])
})

test('a one-shot subagent still waits for its specialist after a reload', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { specialists: SPECIALISTS })
  const { script, turns } = dsh.provider
  const [waiting, writing] = [hold({ text: 'Waiting.' }), hold({ text: 'They are written.' })]
  await (
    await dsh.session()
  ).send(script('root', oneShot(script('middle', ask('writer', script('writer', writing.step)), waiting.step))))
  await Promise.all([waiting.reached, writing.reached])
  await dsh.reconfigure({ plannerTools: ['x'] })
  waiting.release()
  await sleep(200)
  writing.release()
  await dsh.quiet()
  expect(JSON.stringify(turns('middle').at(-1)!.messages)).toContain('They are written.')
})

test('a specialist keeps its route, instructions and tools through an edit, a reload and kill -9, and falls back and is rebound', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { specialists: SPECIALISTS })
  const scout = await (await dsh.session()).delegate(ask('scout', '[[scout]]'))
  const [first] = dsh.provider.turns('scout')
  async function expectOn(expected: string) {
    await scout.say('Again')
    const { route: used, tools, system } = dsh.provider.turns('scout').at(-1)!
    expect([used, tools, system.includes('Find it.')]).toEqual([expected, first.tools, true])
  }

  await dsh.save(GLOBAL, { specialists: { scout: SPECIALISTS.writer } })
  await dsh.reconfigure({ plannerTools: ['x'] })
  await expectOn('acme/small low')
  await dsh.restart()
  await expectOn('acme/small low')
  await dsh.cli('rebind', 'acme/small', 'low', 'zeta/cheap', 'high', '--yes')
  await expectOn('zeta/cheap high')
  await dsh.save(GLOBAL, { fallbacks: [{ to: [route('acme/mid low')] }] })
  dsh.provider.down.set('zeta', NO_CREDIT)
  await expectOn('acme/mid low')
})
