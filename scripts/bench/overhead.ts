import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import type { Dsh } from '../../tests/harness/dsh.ts'
import { startWeb } from '../../tests/harness/install.ts'
import { fanOut as children } from '../../tests/harness/provider.ts'
import type { Session } from '../../tests/harness/session.ts'
import { compare, heading, report } from './measure.ts'

const PAIRS = 4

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

const each = (hosts: Dsh[], rounds: number, sample) =>
  compare(
    rounds,
    hosts.map((dsh) => (round) => sample(dsh, round)),
  )

function turnsIn(workspace: string) {
  const sessions = new Map()
  return async (dsh: Dsh, round: number) => {
    // A new session now and then, so that its history stays short.
    if (round % 10 === 0)
      await sessions
        .set(dsh, await dsh.session(workspace))
        .get(dsh)
        .say('Hello')
    return timeTurn(sessions.get(dsh), 'Next')
  }
}

/** `newPair` gives stock DSH, and then DSH with the plugin. */
export async function benchOverhead(newPair: () => Promise<Dsh[]>): Promise<void> {
  const works = [
    { label: 'boot', rounds: 12, sample: boot, medians: [] },
    { label: 'a one-step turn', rounds: 300, sample: turnsIn('project'), medians: [] },
    { label: 'a turn with a policy file five folders up', rounds: 300, sample: turnsIn('team/a/b/c/d/e'), medians: [] },
    { label: 'a 16-child fan-out', rounds: 15, sample: fanOut, medians: [] },
  ]
  // Two processes of the same DSH can differ by 4%, so several pairs are timed.
  for (let pair = 0; pair < PAIRS; pair++) {
    const hosts = await newPair()
    for (const dsh of hosts) dsh.policyFile('team', 'model: acme/big high\nsubagents: acme/small low\nallow: [acme]\n')
    await hosts[1].cli('trust', '--workspace', 'team', '--yes')
    for (const { rounds, sample, medians } of works) medians.push(await each(hosts, rounds, sample))
    for (const dsh of hosts) await dsh.stop()
  }
  heading('The host', 'Stock DSH', 'With the plugin')
  for (const { label, medians } of works) {
    const means = [0, 1].map((side) => medians.reduce((sum, pair) => sum + pair[side], 0) / PAIRS)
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
