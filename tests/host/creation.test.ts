import { rmSync } from 'node:fs'
import { describe, expect, onTestFinished, test } from 'vitest'
import { attachedTo, CREATION_STEPS, dieAfter } from '../harness/creation.ts'
import { boot, type Dsh, GLOBAL, refusal, ROLES, route, Session, sharedHost, tool } from '../harness/index.ts'

test('a kill at every step, followed by a retry, leaves one attached session with its original roles', async () => {
  const dsh = await boot()
  for (const step of CREATION_STEPS) {
    await dsh.save(GLOBAL, { roles: ROLES })
    const request = await dsh.creation(step)
    await dieAfter(dsh, step, request.workspaceId)
    await expect(dsh.call('create', request), step).rejects.toThrow('fetch failed')
    await dsh.restart()
    expect(dsh.sql(`SELECT state FROM creations WHERE request_id = '${request.requestId}'`)).toEqual([
      { state: 'intended' },
    ])
    await dsh.save(GLOBAL, { roles: { enabled: false, planner: route('acme/small low') } })

    const { sessionId } = await dsh.value('create', request)
    const stored = (await dsh.headers()).filter(({ cwd }) => cwd === dsh.project(step))
    expect([stored.map(({ id }) => id), await attachedTo(dsh, request.workspaceId)], step).toEqual([
      [sessionId],
      [sessionId],
    ])
    expect(dsh.sql(`SELECT session_id, state FROM creations WHERE request_id = '${request.requestId}'`)).toEqual([
      { session_id: sessionId, state: 'attached' },
    ])
    const { script, routes } = dsh.provider
    await new Session(dsh, sessionId).say(
      script(step, tool('execute_task', { description: 'Do it', prompt: script(`${step}-child`) })),
    )
    expect([routes(step), routes(`${step}-child`)]).toEqual([['acme/big high'], ['zeta/cheap low']])
  }
})

test('a retry after a lost reply and a restart returns the one session', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { roles: ROLES })
  const request = await dsh.creation()
  const first = await dsh.value('create', request)
  await dsh.restart()
  expect(await dsh.value('create', request)).toEqual(first)
  expect(await attachedTo(dsh, request.workspaceId)).toEqual([first.sessionId])
  expect(await dsh.headers()).toHaveLength(1)
})

describe('create', () => {
  let dsh: Dsh
  sharedHost(async (host) => (dsh = host).save(GLOBAL, { roles: ROLES }))

  test('16 concurrent duplicates, over two processes, leave one session', async () => {
    const request = await dsh.creation('racing')
    const sibling = await dsh.sibling()
    onTestFinished(() => sibling.stop())
    const replies = await Promise.all(
      Array.from({ length: 16 }, (_, index) => (index % 2 ? dsh : sibling).value('create', request)),
    )

    expect(new Set(replies.map(({ sessionId }) => sessionId)).size).toBe(1)
    expect((await dsh.headers()).filter(({ cwd }) => cwd === dsh.project('racing'))).toHaveLength(1)
    expect(dsh.sql(`SELECT source FROM bindings WHERE session_id = '${replies[0].sessionId}'`)).toEqual([
      { source: 'role' },
    ])
  })

  test('other input under the same UUID is a conflict', async () => {
    const request = await dsh.creation()
    await dsh.value('create', request)
    const { workspaceId } = await dsh.workspace('other')
    expect(await dsh.call('create', { ...request, workspaceId })).toEqual(refusal('REQUEST_CONFLICT'))
    expect(await attachedTo(dsh, workspaceId)).toEqual([])
  })

  test('a refusal creates nothing and leaves the UUID unused', async () => {
    const request = await dsh.creation('refused')
    const refused = (name) => refusal(name, { outcome: 'not-created' })
    expect(await dsh.call('create', { ...request, workspaceId: 'nowhere' })).toEqual(refused('WORKSPACE_UNAVAILABLE'))
    expect(await dsh.call('create', { ...request, expectedRevision: 0 })).toEqual(refused('REVISION_CONFLICT'))
    expect(await dsh.call('create', { ...request, extra: true })).toEqual(refused('INVALID_REQUEST'))
    const { scope } = await dsh.workspace('refused')
    await dsh.save(scope, { allowSubagents: [{ provider: 'acme' }] })
    expect(await dsh.call('create', request)).toEqual(refused('ROUTE_NOT_ALLOWED'))
    await dsh.save(scope, { allowSubagents: null })
    rmSync(scope.path, { recursive: true })
    expect(await dsh.call('create', request)).toEqual(refused('WORKSPACE_UNAVAILABLE'))

    dsh.project('refused')
    await dsh.save(GLOBAL, { followParent: true })
    expect(await dsh.call('create', request)).toMatchObject({ ok: true })
  })

  test('a failure past the intent is uncertain, and a retry finishes it', async () => {
    const request = await dsh.creation('flaky')
    await dsh.inHost((ctx, id) => {
      const workspace = ctx.get('workspaceRegistry').get(id)
      workspace.attachSession = () => (delete workspace.attachSession, Promise.reject(new Error('Disk hiccup.')))
    }, request.workspaceId)
    expect(await dsh.call('create', request)).toEqual(refusal('CREATE_UNCERTAIN', { outcome: 'uncertain' }))
    const { sessionId } = await dsh.value('create', request)
    expect(await attachedTo(dsh, request.workspaceId)).toEqual([sessionId])
  })
})
