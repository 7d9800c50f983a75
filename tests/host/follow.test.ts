import { describe, expect, test } from 'vitest'
import { type Dsh, hold, look, named, oneShot, route, sharedHost, spawn, TIERS } from '../harness/index.ts'

describe('followParent', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host))

  async function family(workspace = 'project') {
    const root = await dsh.session(workspace)
    await root.pick('acme/mid low')
    return { root, child: await root.delegate(spawn('A task')) }
  }

  test("an existing child takes its parent's unused pick, across providers, and stays there once it is off", async () => {
    const { root, child } = await family()
    await root.pick('zeta/big high')
    expect(await child.routeOf()).toBe('acme/mid low')

    await root.save({ followParent: true })
    await root.pick('zeta/cheap high')
    expect(await child.routeOf()).toBe('zeta/cheap high')
    expect(await child.explain()).toMatchObject({ source: 'follow' })

    await root.save({ followParent: false })
    await root.pick('acme/small low')
    expect(await child.routeOf()).toBe('zeta/cheap high')
  })

  test('it is frozen through the steps and retries of a turn, and reaches nested children', async () => {
    const { scope } = await dsh.workspace('following')
    await dsh.save(scope, { followParent: true })
    const { root, child } = await family('following')
    const { script, routes } = dsh.provider
    const pause = hold()
    await child.send(script('frozen', pause.step, { status: 500 }, oneShot(script('nested')), look()))
    await pause.reached
    await root.pick('zeta/big high')
    pause.release()
    await dsh.quiet()

    expect(routes('frozen')).toEqual(['acme/mid low'])
    expect(routes('nested')).toEqual(['zeta/big high'])
  })

  test("a child's own selection wins and stays, even when it equals the parent's", async () => {
    const { root, child } = await family()
    await root.save({ followParent: true })
    await child.save({ model: route('acme/mid low') })
    await root.pick('zeta/big high')
    expect(await child.routeOf()).toBe('acme/mid low')
    expect(await child.explain()).toMatchObject({ source: 'own' })
  })

  test("a child's own scope outranks its root's, and a child bound by policy never follows", async () => {
    const { root, child } = await family()
    await root.save({ followParent: true, subagents: route('acme/small low') })
    await child.save({ followParent: false })
    const pinned = await root.delegate(spawn('Another task'))
    await root.pick('zeta/big high')
    expect([await child.routeOf(), await pinned.routeOf()]).toEqual(['acme/mid low', 'acme/small low'])
  })

  test('an Auto parent passes its preference, and the child chooses from its own messages', async () => {
    await dsh.save((await dsh.workspace('auto')).scope, { tiers: TIERS, followParent: true })
    const { root, child } = await family('auto')
    await root.save({ model: { auto: 'balance' } })
    expect(await child.routeOf('Prove that this lock-free queue is linearizable')).toBe('acme/big high')
    expect(await child.routeOf('Fix the typo in the README')).toBe('acme/small low')
    expect(await child.explain()).toMatchObject({ source: 'follow', auto: { preference: 'balance', demand: 'simple' } })
  })

  /** DSH's own tools cannot make a broken lineage, so another plugin does. */
  const createChild = (id: string, parentSession: string) =>
    dsh.inHost(
      async (ctx, meta) => {
        const options = {
          sessionId: meta.id,
          meta: { cwd: meta.cwd, origin: 'subagent', parentSession: meta.parentSession },
        }
        const { agent, dispose } = await ctx
          .get('agents')
          .create({ ...options, agentOptions: { provider: 'acme', model: 'big' } })
        await ctx.get('sessions').flush(agent.session)
        await dispose()
      },
      { id, parentSession, cwd: dsh.project('broken') },
    )

  test('a cycle and a missing parent are named errors', async () => {
    await expect(createChild('own-parent', 'own-parent')).rejects.toThrow('MODEL_POLICY_LINEAGE_INVALID')
    await expect(createChild('orphan', 'nobody')).rejects.toThrow('MODEL_POLICY_PARENT_UNAVAILABLE')
  })

  test('a follower whose parent has no selection left is refused by name', async () => {
    const { child } = await family('lost')
    await dsh.save((await dsh.workspace('lost')).scope, { followParent: true })
    // The same child, as it would be stored had its parent never been recorded.
    dsh.sql(`INSERT INTO facts SELECT NULL, session_id, created_at, workspace, kind, revision + 1, format,
      json_set(body, '$.lineage.parent.createdAt', 1), NULL, NULL, at, release FROM facts WHERE session_id = '${child.id}'`)
    await child.say(dsh.provider.script('lost'))
    expect(dsh.provider.turns('lost')).toEqual([])
    expect(await child.error()).toEqual(named('PARENT_UNAVAILABLE'))
    expect(await child.explain()).toMatchObject({ next: { error: named('PARENT_UNAVAILABLE') } })
  })
})
