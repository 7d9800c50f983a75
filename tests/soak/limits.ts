import assert from 'node:assert/strict'
import { renameSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Dsh } from '../harness/dsh.ts'
import { route } from '../harness/models.ts'
import { fanOut, look } from '../harness/provider.ts'
import { lock, shell } from '../harness/sqlite.ts'
import { chance } from './random.ts'

const WINDOW_MS = 150

/**
 * Keeps sessions and their subagents at work in a project that may only use zeta, while DSH's default is on acme, and
 * disturbs the host at random moments. Then acme must have had no call, and the audit must equal the provider's log.
 */
export async function disturbLimits(dsh: Dsh, seed: number, rounds: number) {
  let name = 'project-0'
  await dsh.save((await dsh.workspace(name)).scope, {
    allow: [{ provider: 'zeta' }],
    subagents: route('zeta/cheap low'),
  })
  const folder = dirname(dsh.storePath)
  const reload = (round) => dsh.reconfigure({ plannerTools: [`tool_${round}`] })

  async function whileLocked(work: () => Promise<unknown>) {
    const release = await lock(dsh.storePath)
    await work()
    await release()
  }

  const disturbances = {
    reload,
    'held lock': () => whileLocked(() => sleep(2 * WINDOW_MS)),
    'reload under a lock': (round) => whileLocked(() => sleep(WINDOW_MS).then(() => reload(round))),
    rename: (round) => renameSync(join(dsh.folder, name), join(dsh.folder, (name = `project-${round + 1}`))),
    async 'vanishing store'() {
      renameSync(folder, `${folder}.away`)
      await sleep(WINDOW_MS)
      renameSync(`${folder}.away`, folder)
    },
  }
  const kinds = Object.values(disturbances)

  for (let round = 0; round < rounds; round++) {
    const [allowed, banned] = [await dsh.session(name), await dsh.session(name)]
    await allowed.pick('zeta/big low')
    await banned.pick('acme/big low')
    await allowed.send(dsh.provider.script(`root-${round}`, fanOut(3, 'A task'), look(), fanOut(3, 'A task')))
    const insisting = (async () => {
      for (let attempt = 0; attempt < 8; attempt++) await banned.send('Hello').then(() => banned.idle())
    })()
    await sleep(WINDOW_MS * chance(seed, round))
    await kinds[round % kinds.length](round)
    await insisting
    await dsh.quiet()
    assert.deepEqual(
      dsh.reached().filter((provider) => provider !== 'zeta'),
      [],
      `round ${round}: a limit failed open`,
    )
  }

  const audited = () =>
    shell(
      dsh.storePath,
      `SELECT provider || '/' || model || ' ' || effort AS route FROM requests WHERE outcome = 'ok' ORDER BY 1`,
    )
  const sent = dsh.provider.calls
    .map((call) => ({ route: call.route }))
    .toSorted((a, b) => (a.route < b.route ? -1 : 1))
  for (const deadline = Date.now() + 20_000; audited().length < sent.length && Date.now() < deadline;) await sleep(100)
  assert.deepEqual(audited(), sent, "the audit differs from the provider's log")
  const [{ refused }] = shell(dsh.storePath, `SELECT count(*) refused FROM requests WHERE outcome = 'refused'`)
  return { disturbances: rounds, calls: sent.length, refused }
}
