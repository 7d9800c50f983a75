import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { attachedTo } from '../harness/creation.ts'
import { type Dsh, GLOBAL } from '../harness/dsh.ts'
import { ROLES, route } from '../harness/models.ts'
import { oneShot, spawn } from '../harness/provider.ts'
import { chance, uuidOf } from './random.ts'

const ROUTES = ['zeta/cheap high', 'acme/small low', 'zeta/big low']
const WINDOW_MS = 500
const CREATIONS = 4

/** Keeps making requests until the host dies. The last is the one whose reply was lost. */
async function until(dsh: Dsh, method: 'save' | 'create', limit: number, requestOf: (index: number, last) => object) {
  const sent = []
  while (sent.length < limit) {
    const entry = { method, request: requestOf(sent.length, sent.at(-1)?.reply), reply: undefined }
    sent.push(entry)
    entry.reply = await dsh.call(method, entry.request).catch(() => undefined)
    if (!entry.reply) break
    assert.equal(entry.reply.ok, true, JSON.stringify(entry.reply))
    await sleep(method === 'create' ? WINDOW_MS / CREATIONS / 2 : 5)
  }
  return sent
}

/** Kills real DSH while it saves, spawns and creates. After each restart, retries everything and checks the wire. */
export async function killHost(dsh: Dsh, seed: number, kills: number) {
  const { script, turns } = dsh.provider
  const totals = { kills, saves: 0, creations: 0, childRequests: 0 }
  await dsh.save(GLOBAL, { roles: ROLES, model: route('acme/big high') })

  for (let round = 0; round < kills; round++) {
    const [name, expected] = [`child-${round}`, ROUTES[round % ROUTES.length]]
    const root = await dsh.session(`spawning-${round}`)
    await root.save({ subagents: route(expected) })
    const creation = await dsh.creation(`creating-${round}`)
    // A host's first turn is slow, and would take up the time in which it is to be killed.
    await root.say('Hello')

    const saving = until(dsh, 'save', Infinity, (index, last) => ({
      requestId: uuidOf(seed, round, 'save', index),
      scope: GLOBAL,
      expectedRevision: last?.value.revision ?? creation.expectedRevision,
      set: { subagents: route(`acme/mid ${index % 2 ? 'low' : 'high'}`) },
    }))
    const creating = until(dsh, 'create', CREATIONS, (index) => ({
      ...creation,
      requestId: uuidOf(seed, round, 'create', index),
    }))
    const steps = Array.from({ length: 4 }, () => [spawn(`[[${name}]]`), oneShot(`[[${name}]]`)]).flat()
    const spawning = root.send(script(`root-${round}`, ...steps)).catch(() => undefined)
    await sleep(WINDOW_MS * chance(seed, round))
    await dsh.stop()
    const [saves, creations] = await Promise.all([saving, creating, spawning])
    script(`root-${round}`)
    await dsh.start()

    for (const entry of [...saves, ...creations]) {
      const retried = await dsh.call(entry.method, entry.request)
      assert.deepEqual(
        [retried.ok, retried],
        [true, entry.reply ?? retried],
        `round ${round}: a retry answered differently`,
      )
      entry.reply = retried
    }
    assert.equal(
      (await dsh.value('view', { scope: GLOBAL })).revision,
      creation.expectedRevision + saves.length,
      `round ${round}: a save was lost or doubled`,
    )

    const created = creations.map(({ reply }) => String(reply.value.sessionId)).toSorted()
    const stored = (await dsh.headers()).filter(({ cwd }) => cwd === dsh.project(`creating-${round}`))
    assert.deepEqual(
      stored.map(({ id }): string => id).toSorted(),
      created,
      `round ${round}: a session was lost or doubled`,
    )
    assert.deepEqual(
      (await attachedTo(dsh, creation.workspaceId)).toSorted(),
      created,
      `round ${round}: a session is not attached`,
    )
    for (const sessionId of created) assert.equal((await dsh.value('explain', { sessionId })).role, 'planner')

    for (const child of await root.children()) {
      const [descriptor] = await child.events('subagent/descriptor')
      if (descriptor?.data.mode === 'continuable') await child.say(`[[${name}]]`)
    }
    assert.deepEqual(
      turns(name).filter((call) => call.route !== expected),
      [],
      `round ${round}: a child was misrouted`,
    )
    totals.saves += saves.length
    totals.creations += created.length
    totals.childRequests += turns(name).length
    dsh.provider.calls.length = 0
  }
  return totals
}
