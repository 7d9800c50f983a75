import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import {
  boot,
  type Dsh,
  GLOBAL,
  hold,
  LONG,
  oneShot,
  route,
  type Session,
  sharedHost,
  spawn,
  tool,
} from '../harness/index.ts'
import { ROOT } from '../harness/install.ts'

describe('the audit of a run with nested children, a retry, a search and a compaction', () => {
  let dsh: Dsh
  let root: Session
  sharedHost(async (host) => {
    dsh = host
    const { script } = dsh.provider
    await dsh.save(GLOBAL, { prices: [{ provider: 'zeta', model: 'cheap', input: 2, output: 10 }] })
    root = await dsh.session()
    await root.pick('acme/big high')
    await root.save({ subagents: route('zeta/cheap high') })
    const leaf = script('leaf', { status: 500 }, { text: 'Done.', inputTokens: 1000, outputTokens: 200 })
    await root.say(
      `A confidential prompt ${script('root', spawn(script('middle', oneShot(leaf))), tool('web_search', { queries: ['confidential'] }))}`,
    )
    await root.say(LONG)
    await root.command('/compact')
    await root.pick('acme/mid low')
    await root.say('Thanks')
    await dsh.save((await dsh.workspace()).scope, { allow: [{ provider: 'zeta' }] })
    await root.say('Refused')
    dsh.policyFile('team', 'followParent: on')
    await dsh.cli('trust', '--workspace', 'team', '--yes')
  })

  test("equals the provider's own log", () => {
    const wire = dsh.provider.calls.map(({ purpose, provider, model, effort, reply }) => {
      const { status, inputTokens = 100, outputTokens = 10 } = reply!
      const outcome = purpose === 'web-search' ? 'sent' : status ? 'error' : 'ok'
      return JSON.stringify([
        purpose,
        provider,
        model,
        effort,
        outcome,
        ...(status ? [0, 0] : [inputTokens, outputTokens]),
      ])
    })
    const audit =
      dsh.sql(`SELECT purpose, provider, model, effort, outcome, coalesce(input_tokens, 0), coalesce(output_tokens, 0)
      FROM requests WHERE outcome <> 'refused' AND root_id = '${root.id}'`)

    expect(audit.map((row) => JSON.stringify(Object.values(row))).toSorted()).toEqual(wire.toSorted())
    expect(new Set(audit.map(({ purpose }) => purpose))).toEqual(new Set(['turn', 'title', 'compaction', 'web-search']))
  })

  test('has the source, duration and cost of each call', () => {
    expect(dsh.sql(`SELECT source, cost, duration_ms >= 0 AS timed FROM requests WHERE input_tokens = 1000`)).toEqual([
      { source: 'policy', cost: 0.004, timed: 1 },
    ])
    expect(dsh.sql(`SELECT DISTINCT cost FROM requests WHERE provider = 'acme'`)).toEqual([{ cost: null }])
  })

  test('is what Activity shows', async () => {
    const [{ calls, tokens }] = dsh.sql(
      `SELECT count(*) calls, sum(input_tokens + output_tokens) tokens FROM requests WHERE outcome <> 'refused'`,
    )
    const { rows } = await dsh.value('usage', { days: 7 })
    expect([rows.reduce((sum, row) => sum + row.calls, 0), rows.reduce((sum, row) => sum + row.tokens, 0)]).toEqual([
      calls,
      tokens,
    ])
    const [tree] = (await dsh.value('trees', { days: 7, workspace: `${dsh.project('project')}/` })).rows
    expect(tree).toMatchObject({ root: { id: root.id }, calls, tokens })
    const sessions = (await dsh.value('tree', { root: tree.root })).rows
    expect(sessions.map(({ changes }) => changes.map((change) => change.route!.model))).toEqual([
      ['mid', 'big'],
      ['cheap'],
      ['cheap'],
    ])
    expect((await dsh.value('usage', { days: 7, workspace: dsh.project('other') })).rows).toEqual([])
  })

  test('holds no prompt text, query or credential', () => {
    const folder = dirname(dsh.storePath)
    const bytes = readdirSync(folder)
      .map((name) => readFileSync(join(folder, name), 'latin1'))
      .join('')
    expect(bytes).toContain(root.id)
    expect(bytes).not.toMatch(/confidential|summarize|loopback/i)
  })

  const queries = [...readFileSync(join(ROOT, 'docs/audit.md'), 'utf8').matchAll(/```sql\n-- (.*)\n([^]*?)```/g)]

  test('the manual has its queries', () => expect(queries.length).toBeGreaterThanOrEqual(8))

  test.each(queries.map(([, title, sql]) => [title, sql]))('in the sqlite3 shell: %s', (_title, sql) => {
    expect(dsh.sql(sql.replaceAll('SESSION_ID', root.id)).length).toBeGreaterThan(0)
  })
})

test('a cancelled call is aborted, and one that a crash cut off stays unfinished', async () => {
  const dsh = await boot()
  const session = await dsh.session()
  const outcomes = () => dsh.sql(`SELECT outcome FROM requests WHERE purpose = 'turn'`).map(({ outcome }) => outcome)
  const [cancelled, killed] = [hold(), hold()]
  await session.send(dsh.provider.script('cancelled', cancelled.step))
  await cancelled.reached
  await dsh.rpc.host('session.cancel', { sessionId: session.id })
  await dsh.quiet()
  await session.send(dsh.provider.script('killed', killed.step))
  await expect.poll(outcomes).toEqual(['aborted', 'unfinished'])
  await dsh.stop()
  expect(outcomes()).toEqual(['aborted', 'unfinished'])
})

test('usage that is impossible or absent is NULL, and holds up no later row', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { prices: [{ provider: 'acme', model: 'stale', input: 1e6, output: 1e6 }] })
  const reports = [
    { inputTokens: 1e20 },
    { inputTokens: -5, outputTokens: -5 },
    { outputTokens: -5 },
    { uncounted: true },
    {},
  ]
  for (const [index, report] of reports.entries())
    await (await dsh.session()).say(dsh.provider.script(`report-${index}`, { text: 'Done.', ...report }))
  const recorded = () =>
    dsh
      .sql(
        `SELECT input_tokens, output_tokens, cost FROM requests WHERE purpose = 'turn' GROUP BY session_id ORDER BY min(id)`,
      )
      .map(Object.values)
  await expect.poll(recorded).toEqual([
    [null, 10, null],
    [null, null, null],
    [100, null, null],
    [null, null, null],
    [100, 10, 110],
  ])
})

test('a refusal is not counted as a call, even after prune', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { allowSubagents: [{ provider: 'zeta' }] })
  await (await dsh.session()).delegate(oneShot('A task'))
  await dsh.cli('prune', '--before', '0h')
  const calls = dsh.provider.calls.length
  expect((await dsh.value('usage', { days: 1 })).rows).toMatchObject([{ calls, refused: 1 }])
  const { rows } = await dsh.value('trees', { days: 1 })
  expect(rows).toMatchObject([{ calls, refused: 1 }])
  expect((await dsh.value('tree', { root: rows[0].root })).rows).toMatchObject([
    { calls, refused: 0 },
    { calls: 0, refused: 1 },
  ])
})
