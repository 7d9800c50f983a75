import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Dsh } from '../../tests/harness/dsh.ts'
import { startWeb } from '../../tests/harness/install.ts'
import { fanOut as children } from '../../tests/harness/provider.ts'
import type { Session } from '../../tests/harness/session.ts'
import { compare, heading, report } from './measure.ts'

const STARTS = 4

/** From a prompt reaching the host until the agent is idle again, timed inside the host. */
export const timeTurn = (session: Session, text: string): Promise<number> =>
  session.dsh.inHost(
    async (ctx, { sessionId, content }) => {
      const start = performance.now()
      await ctx.get('apiProxy').sessions.prompt({ rpcId: 'bench', payload: { sessionId, mode: 'queue', content } })
      const agent = ctx.get('agents').get(sessionId)
      await agent.whenIdle()
      const elapsed = performance.now() - start
      const { reason } = agent.session.events.findLast(({ type }) => type === 'turn/end').data
      if (reason.kind !== 'completed') throw new Error(JSON.stringify(reason))
      return elapsed
    },
    { sessionId: session.id, content: [{ type: 'text', text }] },
  )

async function fanOut(dsh: Dsh): Promise<number> {
  const { script, turns, calls } = dsh.provider
  calls.length = 0
  const elapsed = await timeTurn(await dsh.session(), script('root', children(16, '[[child]]')))
  if (turns('child').length !== 16) throw new Error('A child did not run')
  return elapsed
}

async function boot(dsh: Dsh): Promise<number> {
  const start = performance.now()
  const { child, exited } = await startWeb(dsh.env, dsh.folder)
  const elapsed = performance.now() - start
  child.kill('SIGKILL')
  await exited
  return elapsed
}

/** In MB, once garbage has been collected and the process has settled. */
const memory = (dsh: Dsh) =>
  dsh.inHost(async () => {
    for (let pass = 0; pass < 5; pass++) {
      globalThis.gc({ type: 'major', flavor: 'last-resort' })
      await new Promise((resolve) => setTimeout(resolve, 400))
    }
    const { rss, heapUsed, external } = process.memoryUsage()
    return { resident: rss / 1e6, heap: (heapUsed + external) / 1e6 }
  })

/** `hosts` are stock DSH, and then DSH with the plugin. */
export async function benchOverhead(hosts: Dsh[]): Promise<void> {
  const each = (rounds: number, sample) =>
    compare(
      rounds,
      hosts.map((dsh, index) => (round) => sample(dsh, index, round)),
    )
  heading('The host', 'Stock DSH', 'With the plugin')
  report('boot', await each(50, boot), { atMost: 1.05 })

  const sessions = []
  const turnIn = (workspace) => async (dsh, index, round) => {
    // A new session now and then, so that its history stays short.
    if (round % 10 === 0) await (sessions[index] = await dsh.session(workspace)).say('Hello')
    return timeTurn(sessions[index], 'Next')
  }
  for (const dsh of hosts) dsh.policyFile('team', 'model: acme/big high\nsubagents: acme/small low\nallow: [acme]\n')
  await hosts[1].cli('trust', '--workspace', 'team', '--yes')
  const works = [
    { label: 'a one-step turn', rounds: 300, sample: turnIn('project'), medians: [] },
    { label: 'a turn with a policy file five folders up', rounds: 300, sample: turnIn('team/a/b/c/d/e'), medians: [] },
    { label: 'a 16-child fan-out', rounds: 15, sample: fanOut, medians: [] },
  ]
  // Two processes of the same DSH can differ by 4%, so the hosts are started several times.
  for (let start = 0; start < STARTS; start++) {
    for (const dsh of hosts) await dsh.restart()
    for (const { rounds, sample, medians } of works) medians.push(await each(rounds, sample))
  }
  for (const { label, medians } of works) {
    const means = hosts.map((_dsh, index) => medians.reduce((sum, pair) => sum + pair[index], 0) / STARTS)
    report(label, means, { atMost: 1.05 })
  }
}

export async function benchMemory(hosts: Dsh[]): Promise<void> {
  heading('Memory', 'Stock DSH', 'With the plugin')
  for (const [label, fanOuts] of [
    ['16', 1],
    ['2,000', 124],
  ] as const) {
    const used = await Promise.all(
      hosts.map(async (dsh) => {
        for (let round = 0; round < fanOuts; round++) await fanOut(dsh)
        return memory(dsh)
      }),
    )
    for (const kind of ['heap', 'resident']) {
      report(
        `${kind}, after ${label} subagents`,
        used.map((figures) => figures[kind]),
        { atMost: 15, difference: true, unit: 'MB' },
      )
    }
  }
  const client = readFileSync(join(hosts[1].home, 'profiles/web/node_modules/dsh-model-policy/lib/client.js'))
  report('the client bundle, gzipped', [0, gzipSync(client).length / 1000], {
    atMost: 80,
    difference: true,
    unit: 'kB',
  })
}
