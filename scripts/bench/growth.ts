import { randomUUID } from 'node:crypto'
import { readSession } from '../../src/db/sessions.ts'
import { Store } from '../../src/db/store.ts'
import { launch, Tab } from '../../tests/harness/browser.ts'
import { type Dsh, GLOBAL } from '../../tests/harness/dsh.ts'
import { keyAt, seedBindings, seedCalls } from '../../tests/harness/history.ts'
import { A_CALL_COSTS_ONE, ROLES, route, TIERS } from '../../tests/harness/models.ts'
import { ensureBrowser } from '../../tests/harness/programs.ts'
import { compare, heading, report, summarize, timed } from './measure.ts'
import { timeTurn } from './overhead.ts'

const SIZES = [
  { bindings: 1000, calls: 10_000 },
  { bindings: 1_000_000, calls: 1_000_000 },
]

/** Fills a host's store, starts it, and returns each thing that is timed on it. */
async function prepare(dsh: Dsh, { bindings, calls }: (typeof SIZES)[number]) {
  const store = new Store({ path: dsh.storePath })
  seedBindings(store, bindings)
  seedCalls(store, calls)
  await dsh.start()
  let revision = await dsh.save(GLOBAL, {
    roles: ROLES,
    subagents: route('acme/small low'),
    prices: A_CALL_COSTS_ONE,
    budgets: [{ per: 'month', cost: 1e9 }],
  })
  const session = await dsh.session()
  await session.say('Hello')
  const creation = await dsh.creation()
  await dsh.value('create', creation)
  const some = (round) => keyAt((round * 7919) % Math.min(bindings, calls / 10))

  dsh.policyFile('team', 'model: acme/big high\nallow: [acme]')
  const trust = () => dsh.value('trust', { requestId: randomUUID(), path: dsh.project('team'), policy: {} })

  function open() {
    const fresh = new Store({ path: dsh.storePath })
    fresh.read((tx) => readSession(tx, keyAt(0)))
    fresh.close()
  }
  async function save(round) {
    const request = {
      requestId: randomUUID(),
      scope: GLOBAL,
      expectedRevision: revision,
      set: { followParent: round % 2 === 0 },
    }
    revision = (await dsh.value('save', request)).revision
  }
  async function cli(...args) {
    const { code, stderr } = await dsh.cli(...args)
    if (code !== 0) throw new Error(stderr)
  }
  return {
    store,
    rows: {
      'store: open': [200, open],
      'store: look up a running session': [2000, () => store.read((tx) => readSession(tx, keyAt(bindings - 1)))],
      'store: look up a random session': [
        2000,
        (round) => store.read((tx) => readSession(tx, keyAt((round * 7919) % bindings))),
      ],
      'Remote: `save`': [200, save],
      'Remote: `explain`': [200, () => session.explain()],
      'Remote: a replayed `create`': [200, () => dsh.value('create', creation)],
      'Remote: `trust`': [200, trust],
      'Remote: `budgets`': [200, () => dsh.value('budgets', { scope: GLOBAL })],
      'Remote: `report` by workspace': [50, () => dsh.value('report', { by: 'workspace' })],
      'Remote: a search of `trees` that finds nothing': [
        20,
        () => dsh.value('trees', { days: 365, search: { text: 'none', ids: [] } }),
      ],
      'store: a budget check': [2000, () => store.read((tx) => readSession(tx, keyAt(0)).purse())],
      'host: a one-step turn, under a budget': [40, () => timeTurn(session, 'Next')],
      'CLI: `explain`': [15, (round) => cli('explain', some(round).id)],
      'CLI: `set`': [15, () => cli('set', 'planMode', 'off')],
      'CLI: `trust`': [15, () => cli('trust', '--workspace', 'team')],
      'CLI: `apply --dry-run`': [15, () => cli('apply', 'team/.dsh/model-policy.yaml', '--dry-run')],
      ...Object.fromEntries(
        [
          'audit',
          'audit --outcome refused',
          'sessions',
          'tree last',
          'models',
          'report --by model',
          'report --by day --since 30d',
          'report --by session',
          'reprice --dry-run',
        ].map((line) => [`CLI: \`${line}\``, [8, () => cli(...line.split(' '))]]),
      ),
      "SQL: a tree's bindings": [
        40,
        (round) => dsh.sql(`SELECT * FROM bindings WHERE root_id = '${some(round * 5).id}'`),
      ],
      "SQL: a session's requests": [
        40,
        (round) => dsh.sql(`SELECT * FROM requests WHERE session_id = '${some(round).id}'`),
      ],
    },
  }
}

const firstView = (dsh: Dsh) => Promise.all([dsh.value('usage', { days: 30 }), dsh.value('trees', { days: 30 })])

/** The longest that the host's event loop, and so any stream, was held up during `work`. */
async function longestStall(dsh: Dsh, work: () => Promise<unknown>): Promise<number> {
  await dsh.inHost(() => {
    globalThis.delays = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay({ resolution: 1 })
    globalThis.delays.enable()
  })
  await work()
  return dsh.inHost(() => (globalThis.delays.disable(), globalThis.delays.max / 1e6))
}

async function browseActivity(dsh: Dsh): Promise<void> {
  for (const workspace of [undefined, keyAt(0).workspace]) {
    await dsh.value('usage', { days: 365, workspace })
    const { rows, next } = await dsh.value('trees', { days: 365, workspace })
    await dsh.value('trees', { days: 365, workspace, after: next })
    for (const { root } of rows) await dsh.value('tree', { root })
  }
}

/** From the click until the next paint after `selector` appears, timed in the page. */
export const timeClick = (target, selector: string): Promise<number> =>
  target.evaluate(async (element, shown) => {
    const start = performance.now()
    element.click()
    await new Promise((resolve) => {
      const observer = new MutationObserver(() => document.querySelector(shown) && resolve(observer.disconnect()))
      observer.observe(document.body, { subtree: true, childList: true })
    })
    document.querySelector(shown).getBoundingClientRect()
    return performance.now() - start
  }, selector)

export async function benchGrowth(hosts: Dsh[]): Promise<void> {
  const prepared = []
  for (const [index, dsh] of hosts.entries()) prepared.push(await prepare(dsh, SIZES[index]))
  heading('As the store grows', 'Small', 'Large')
  for (const [label, [rounds]] of Object.entries(prepared[0].rows)) {
    const samplers = prepared.map(
      ({ rows }) =>
        (round) =>
          timed(() => rows[label][1](round)),
    )
    report(label, await compare(rounds, samplers), { atMost: 1.5 })
  }
  for (const { store } of prepared) store.close()

  heading('The page', '10,000 calls', '1,000,000')
  report(
    'Remote: the first view',
    await compare(
      100,
      hosts.map((dsh) => () => timed(() => firstView(dsh))),
    ),
    { atMost: 2 },
  )
  const browser = await launch(ensureBrowser())
  const tabs = await Promise.all(hosts.map((dsh) => Tab.open(browser, dsh.process.url)))
  for (const [name, shown] of Object.entries({ Activity: '.mp-page summary', Budgets: '.mp-meter' })) {
    const show = (tab: Tab) => async () => {
      await tab.openSettings('Auto')
      return timeClick(tab.page.getByRole('tab', { name }), shown)
    }
    report(`Chromium: opening ${name}`, await compare(20, tabs.map(show)), { atMost: 2 })
  }
  await browser.close()
  const stalls = (rounds, work) =>
    compare(
      rounds,
      hosts.map((dsh) => () => longestStall(dsh, () => work(dsh))),
    )
  report("the host's longest stall while browsing a year", await stalls(5, browseActivity))
  const move = { from: { provider: 'acme', model: 'mid' }, to: route('zeta/cheap low') }
  report(
    "the host's longest stall during a rebind's preview",
    await stalls(1, (dsh) => dsh.value('previewRebind', move)),
  )
}

/** The plugin's own share of a turn, on Auto with a plan-mode rule: its listener is bracketed by two of ours. */
export async function benchLongSession(dsh: Dsh): Promise<void> {
  await dsh.save(GLOBAL, { tiers: TIERS, model: { auto: 'balance' }, planMode: route('acme/big high') })
  await dsh.inHost((ctx) => {
    let start
    // Around the plugin's listeners, where it takes a message and where it begins a step.
    for (const event of ['agent/inbox/claimed', 'system-prompt/assemble']) {
      ctx.on(event, (_subject, _context, next) => ((start = performance.now()), next?.()), { prepend: true })
      ctx.on(event, (_subject, _context, next) => ((globalThis.decided += performance.now() - start), next?.()))
    }
  })
  const decision = async (session) => {
    dsh.provider.calls.length = 0
    await dsh.inHost(() => (globalThis.decided = 0))
    await timeTurn(session, 'Add pagination to the endpoint')
    return dsh.inHost(() => globalThis.decided)
  }
  const long = await dsh.session()
  for (let turn = 0; turn < 1000; turn++) await decision(long)
  const samples = [[], []]
  for (let round = 0; round < 30; round++) {
    const short = await dsh.session()
    for (let turn = 0; turn < 9; turn++) await decision(short)
    for (const [index, session] of [short, long].entries()) samples[index].push(await decision(session))
  }
  heading('As a session grows', '10 turns', '1,000 turns')
  report("a turn's decision", summarize(samples), { atMost: 1.5 })
}
