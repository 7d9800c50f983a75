import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { expect, test } from 'vitest'
import {
  boot,
  type Dsh,
  fanOut,
  GLOBAL,
  hold,
  home,
  named,
  refusal,
  route,
  spawn,
  TIERS,
  toolResults,
} from '../harness/index.ts'
import { lock } from '../harness/sqlite.ts'

test('a failed first write never lets the child run unbound, before or after a restart, and the parent goes on', async () => {
  const dsh = await boot()
  const { script, turns, routes } = dsh.provider
  const root = await dsh.session()
  await root.pick('zeta/big high')
  const release = await lock(dsh.storePath)
  await root.say(script('parent', spawn(script('unbound'))))
  expect(toolResults(turns('parent')[1])).toEqual([expect.stringContaining('MODEL_POLICY_STORE_UNAVAILABLE')])
  expect(await root.error()).toBeUndefined()

  const [child] = await root.children()
  await expect(child.say(script('unbound'))).rejects.toThrow('subagent')
  await dsh.restart()
  await expect(child.say(script('unbound'))).rejects.toThrow('subagent')
  expect(turns('unbound')).toEqual([])

  await release()
  await child.say(script('late'))
  expect(routes('late')).toEqual(['zeta/big high'])
  expect(await child.explain()).toMatchObject({ source: 'inherit' })
})

/** Stops the next turn's request just before the gate. Returns how to let it go on. */
async function heldAtTheGate(dsh: Dsh, start: () => Promise<void>, { subagent = false } = {}) {
  await dsh.inHost((ctx, ofSubagent) => {
    const [reached, released] = [Promise.withResolvers(), Promise.withResolvers()]
    globalThis.gate = { reached, released }
    ctx.on('agent/request', async ({ agent }, next) => {
      if ((agent.session.header.origin === 'subagent') !== ofSubagent) return next()
      reached.resolve()
      return released.promise.then(next)
    })
  }, subagent)
  await start()
  await dsh.inHost(() => globalThis.gate.reached.promise)
  return () => dsh.inHost(() => globalThis.gate.released.resolve()).then(() => dsh.quiet())
}

test('a child whose binding is written, but cannot be synced, sends nothing until it can', async () => {
  const dsh = await boot()
  const { script, routes } = dsh.provider
  await dsh.save(GLOBAL, { subagents: route('zeta/cheap low') })
  const root = await dsh.session()
  const goOn = await heldAtTheGate(dsh, () => root.send(script('parent', spawn('[[child]]'))), { subagent: true })
  const release = await lock(dsh.storePath)
  await goOn()
  const [child] = await root.children()
  expect([routes('child'), (await child.error()).code]).toEqual([[], 'MODEL_POLICY_STORE_UNAVAILABLE'])

  await release()
  await dsh.save(GLOBAL, { subagents: route('acme/small low') })
  await child.say('[[child]]')
  expect(routes('child')).toEqual(['zeta/cheap low'])
})

test.each([
  ['this process', (dsh: Dsh) => dsh.save(GLOBAL, { allow: [{ provider: 'zeta' }] })],
  ['another', (dsh: Dsh) => dsh.cli('set', 'allow', 'zeta')],
])("a limit that %s saves between a turn's decision and its first call stops that call", async (_who, limit) => {
  const dsh = await boot()
  const root = await dsh.session()
  await root.say('Hello')
  const goOn = await heldAtTheGate(dsh, () => root.send('[[late]]'))
  await limit(dsh)
  await goOn()
  expect([dsh.provider.routes('late'), (await root.error()).code]).toEqual([[], 'MODEL_POLICY_ROUTE_NOT_ALLOWED'])
})

test('a decision that a crash kept from being recorded is not taken for a pick', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { tiers: TIERS, model: { auto: 'balance' } })
  const root = await dsh.session()
  await root.say('Thanks')
  const release = await lock(dsh.storePath)
  expect(await root.routeOf('Prove that it terminates')).toBe('acme/big high')
  await dsh.stop()
  await release()
  await dsh.start()
  expect(await root.routeOf('Thanks')).toBe('acme/small low')
})

/** Each makes the store unwritable, and returns how to mend it. */
const unwritable = {
  locked: (dsh: Dsh) => lock(dsh.storePath),
  // SQLite cannot grow a file past the process's limit, as on a full disk. The sessions' own files stay below it.
  async full(dsh: Dsh) {
    // A reader keeps SQLite from reusing the WAL, so that every write must grow it.
    const release = await lock(dsh.storePath, 'DEFERRED')
    const prices = Array.from({ length: 2000 }, (_, index) => ({
      provider: 'p',
      model: `${index}`.padEnd(200),
      input: 1,
      output: 1,
    }))
    await dsh.save(GLOBAL, { prices: prices.map((price) => ({ ...price, model: price.model.replaceAll(' ', 'm') })) })
    const limit = (bytes) => execFileSync('prlimit', [`--pid=${dsh.process.child.pid}`, `--fsize=${bytes}:`])
    limit(statSync(`${dsh.storePath}-wal`).size)
    return () => (limit('unlimited'), release())
  },
}

test.for(['locked', 'full'])(
  'while the store is %s, running sessions go on and are audited afterwards',
  async (fault, { skip }) => {
    skip(fault === 'full' && process.platform !== 'linux', 'needs prlimit')
    const dsh = await boot()
    const { script, turns } = dsh.provider
    await dsh.save(GLOBAL, { subagents: route('zeta/cheap low'), model: route('acme/small low') })
    const root = await dsh.session()
    const child = await root.delegate(spawn('A task'))
    const mend = await unwritable[fault](dsh)

    const fresh = await dsh.session()
    await root.pick('acme/big high')
    expect([await child.routeOf(), await root.routeOf(), await fresh.routeOf()]).toEqual([
      'zeta/cheap low',
      'acme/big high',
      'acme/small low',
    ])
    await root.delegate(spawn(script('new-child')))
    expect(turns('new-child')).toEqual([])
    await expect(root.save({ followParent: true })).rejects.toThrow('STORE_UNAVAILABLE')
    expect((await dsh.value('status', {})).store).toMatchObject({ writable: false, error: named('STORE_UNAVAILABLE') })

    await mend()
    expect((await dsh.value('status', {})).store.writable).toBe(true)
    await expect
      .poll(() => dsh.sql(`SELECT count(*) n FROM requests WHERE outcome = 'ok'`))
      .toEqual([{ n: dsh.provider.calls.length }])
    expect(dsh.sql(`SELECT model FROM bindings WHERE parent_id IS NULL ORDER BY created_at`)).toEqual([
      { model: 'big' },
      { model: 'small' },
    ])
  },
)

test('a read-only store serves its policy, and refuses what needs a new binding', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { subagents: route('zeta/cheap low') })
  const root = await dsh.session()
  const child = await root.delegate(spawn('A task'))
  await dsh.stop('SIGTERM')
  // File modes do not bind root. A write version that SQLite does not know makes it open the file read-only for anyone.
  dsh.sql('PRAGMA journal_mode = delete')
  const bytes = readFileSync(dsh.storePath).fill(3, 18, 19)
  writeFileSync(dsh.storePath, bytes)
  await dsh.start()

  expect([await child.routeOf(), await root.routeOf()]).toEqual(['zeta/cheap low', 'acme/stale'])
  await root.delegate(spawn('[[new-child]]'))
  expect(dsh.provider.turns('new-child')).toEqual([])
  await expect(root.save({ followParent: true })).rejects.toThrow(/STORE_UNAVAILABLE.*readonly/)
  expect(readFileSync(dsh.storePath).equals(bytes)).toBe(true)
})

test.each([
  ['damaged', 'STORE_UNAVAILABLE', async (dsh: Dsh) => writeFileSync(dsh.storePath, 'not a database '.repeat(500))],
  ['foreign', 'STORE_UNAVAILABLE', async (dsh: Dsh) => dsh.sql('CREATE TABLE notes (text)')],
  ['too new', 'STORE_TOO_NEW', async (dsh: Dsh) => (await dsh.cli('show'), dsh.sql('PRAGMA user_version = 99'))],
])(
  'with a %s store DSH boots, turns are refused, the file is kept, and doctor gets past it',
  async (_fault, code, spoil) => {
    const dsh = await home()
    mkdirSync(dirname(dsh.storePath))
    await spoil(dsh)
    const bytes = readFileSync(dsh.storePath)
    await dsh.start()

    const root = await dsh.session()
    await root.say('Hello')
    expect(dsh.provider.calls).toEqual([])
    expect(await root.error()).toEqual(
      named(code, { message: expect.stringMatching(/policy\.sqlite.*(doctor|Upgrade).*disable the plugin/) }),
    )
    expect(await dsh.call('view', { scope: GLOBAL })).toEqual(refusal(code))
    expect(readFileSync(dsh.storePath).equals(bytes)).toBe(true)

    expect((await dsh.cli('doctor')).code).toBe(1)
    const { stderr } = await dsh.cli('doctor', '--set-aside')
    expect(readFileSync(/kept as (.*)/.exec(stderr)![1]).equals(bytes)).toBe(true)
    await dsh.save(GLOBAL, { model: route('acme/small low') })
    expect(await root.routeOf()).toBe('acme/small low')
  },
)

test('a record from a newer release blocks only its own session', async () => {
  const dsh = await boot()
  const [blocked, other] = [await dsh.session(), await dsh.session()]
  await blocked.say('Hello')
  dsh.sql(`INSERT INTO facts SELECT NULL, session_id, created_at, workspace, 'budget', 1, 1, '{}', NULL, NULL, at, '9.0.0'
    FROM facts WHERE session_id = '${blocked.id}'`)
  expect([await blocked.routeOf(), await other.routeOf()]).toEqual([undefined, 'acme/stale'])
  expect(await blocked.error()).toEqual(named('STORE_TOO_NEW', { message: expect.stringContaining('9.0.0') }))
})

test('a bad config lets DSH boot, and refuses turns with its cause', async () => {
  const dsh = await boot({ config: { pth: '/somewhere' } })
  const root = await dsh.session()
  expect(await root.routeOf()).toBeUndefined()
  expect(await root.error()).toEqual(named('STORE_UNAVAILABLE', { message: expect.stringContaining('pth') }))

  await dsh.restart({ config: { path: 'own/store.sqlite', journalMode: 'DELETE' } })
  expect(await root.routeOf()).toBe('acme/stale')
  expect(
    (await dsh.cli('--store', `${dsh.home}/own/store.sqlite`, 'sql', '--csv', 'SELECT * FROM pragma_journal_mode'))
      .stdout,
  ).toContain('delete')
})

test('under a held lock a fan-out waits for it once, not once for each child', async () => {
  const dsh = await boot()
  const root = await dsh.session()
  await root.say('Hello')
  // Counts the statements that SQLite may block in, rather than timing them.
  await dsh.inHost(() => {
    const { Database, Statement } = process.report
      .getReport()
      .sharedObjects.filter((file) => file.includes('dsh-model-policy'))
      .map((file) => process.getBuiltinModule('module').createRequire(file)(file))[0]
    const [{ prepare }, { run }] = [Database.prototype, Statement.prototype]
    let timeout = 0
    globalThis.waitsInVain = 0
    Database.prototype.prepare = function (sql, ...rest) {
      timeout = Number(/busy_timeout = (\d+)/.exec(sql)?.[1] ?? timeout)
      return prepare.call(this, sql, ...rest)
    }
    Statement.prototype.run = function (...args) {
      try {
        return run.apply(this, args)
      } catch (error) {
        if (error.code === 'SQLITE_BUSY' && timeout > 0) globalThis.waitsInVain++
        throw error
      }
    }
  })
  const release = await lock(dsh.storePath)
  await root.say(dsh.provider.script('root', fanOut(16, '[[child]]')))
  await release()
  expect(toolResults(dsh.provider.turns('root')[1])).toEqual(
    Array(16).fill(expect.stringContaining('STORE_UNAVAILABLE')),
  )
  // On a very slow machine the pause after the first wait may run out.
  expect([1, 2]).toContain(await dsh.inHost(() => globalThis.waitsInVain))
})

test('a clean stop under a held lock loses no call and no pick, and two starts take them in once', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { model: route('acme/small low') })
  const root = await dsh.session()
  await root.say('Hello')
  const release = await lock(dsh.storePath)
  await root.say('Again')
  await dsh.headless('Hello', dsh.project('project'))
  await root.pick('zeta/big high')
  await dsh.stop('SIGTERM')
  await dsh.start()
  expect(await root.routeOf()).toBe('zeta/big high')

  const sibling = await dsh.sibling()
  await release()
  const waiting = () => readdirSync(dirname(dsh.storePath)).filter((name) => name.includes('pending'))
  await expect.poll(waiting).toEqual([])
  await Promise.all([sibling.stop('SIGTERM'), dsh.stop('SIGTERM')])
  expect(dsh.sql('SELECT outcome, count(*) n FROM requests GROUP BY 1')).toEqual([
    { outcome: 'ok', n: dsh.provider.calls.length },
  ])
})

test('across a stop under a held lock, a call that was streaming is one row, and the later of two picks stands', async () => {
  const dsh = await boot()
  const root = await dsh.session()
  await root.say('Hello')
  const release = await lock(dsh.storePath)
  await root.pick('acme/big low')
  const pause = hold()
  await root.send(dsh.provider.script('streaming', pause.step))
  await pause.reached
  await dsh.stop('SIGTERM')
  await dsh.start()
  await root.pick('zeta/cheap low')
  await release()
  await expect.poll(() => dsh.sql(`SELECT count(*) n FROM facts WHERE kind = 'pick'`)).toEqual([{ n: 2 }])
  expect(await root.routeOf()).toBe('zeta/cheap low')
  expect(dsh.sql(`SELECT count(*) n FROM requests WHERE model = 'big'`)).toEqual([{ n: 1 }])
})
