import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import { bindingAt, keyAt } from '../harness/history.ts'
import { shell } from '../harness/sqlite.ts'
import { chance, uuidOf } from './random.ts'

const PROCESSES = 8
const WRITES_PER_LANE = 10_000_000

type Acknowledged = Map<number, number>

async function startWriter() {
  const child = spawn(process.execPath, [join(import.meta.dirname, 'writer.ts')], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  const exited = once(child, 'close')
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]()
  assert.equal((await lines.next()).value, 'ready')
  return {
    child,
    exited,
    order: (job: object) => child.stdin.write(`${JSON.stringify(job)}\n`),
    /** Records the next acknowledgement and returns its number; undefined once the process has ended. */
    async next(acknowledged: Acknowledged): Promise<number | undefined> {
      const { value } = await lines.next()
      if (value === undefined) return undefined
      const [n, revision] = value.split(' ').map(Number)
      assert.equal(acknowledged.get(n) ?? revision, revision, `write ${n} answered differently when it was replayed`)
      acknowledged.set(n, revision)
      return n
    },
  }
}

/** Every acknowledged write is there once, whole, and with the revision that was promised. */
function verify(path: string, acknowledged: Acknowledged): void {
  assert.deepEqual(shell(path, 'PRAGMA integrity_check'), [{ integrity_check: 'ok' }])
  const saves = shell(
    path,
    `SELECT request_id, revision, changes ->> 'preset' AS preset FROM policy_history ORDER BY revision`,
  )
  assert.ok(
    saves.every(({ revision }, index) => revision === index + 1),
    'revisions have a gap',
  )
  assert.equal(new Set(saves.map(({ preset }) => preset)).size, saves.length, 'a save was doubled')
  const bindings = new Map(
    shell(path, 'SELECT session_id, model, revision FROM bindings').map((row) => [row.session_id, row]),
  )
  for (const [n, revision] of acknowledged) {
    if (n % 2 === 0) assert.deepEqual(saves[revision - 1], { request_id: uuidOf(n), revision, preset: `write-${n}` })
    else
      assert.deepEqual(bindings.get(keyAt(n).id), {
        session_id: keyAt(n).id,
        model: bindingAt(n).route!.model,
        revision: 1,
      })
  }
}

async function inFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-policy-soak-'))
  const result = await work(folder)
  rmSync(folder, { recursive: true })
  return result
}

/** Eight processes write to one file. Each is killed at a random moment, and its successor replays its last writes. */
export const killWriters = (seed: number, kills: number) =>
  inFolder(async (folder) => {
    const path = join(folder, 'policy.sqlite')
    const acknowledged: Acknowledged = new Map()
    let started = 0
    async function lane(index: number) {
      for (let from = index * WRITES_PER_LANE; started < kills;) {
        const [writes, delay] = [3 + 40 * chance(seed, started, 'writes'), 3 * chance(seed, started++, 'delay')]
        const writer = await startWriter()
        writer.order({ path, from, count: 10_000 })
        const last = from + Math.floor(writes)
        for (let n; (n = await writer.next(acknowledged)) !== undefined; from = n) {
          if (n === last) void sleep(delay).then(() => writer.child.kill('SIGKILL'))
        }
        assert.deepEqual(await writer.exited, [null, 'SIGKILL'], 'a writer failed by itself')
      }
    }
    await Promise.all(Array.from({ length: PROCESSES }, (_, index) => lane(index)))
    verify(path, acknowledged)
    return { kills: started, acknowledged: acknowledged.size }
  })

/** Eight processes open each of these files at the same moment, and each writes to it. */
export async function raceToOpen(paths: string[], check?: (path: string, acknowledged: Acknowledged) => void) {
  const writers = await Promise.all(Array.from({ length: PROCESSES }, startWriter))
  try {
    for (const path of paths) {
      const acknowledged: Acknowledged = new Map()
      writers.forEach((writer, from) => writer.order({ path, from, count: 1 }))
      await Promise.all(writers.map((writer) => writer.next(acknowledged)))
      assert.equal(acknowledged.size, PROCESSES, 'an open failed')
      check?.(path, acknowledged)
    }
  } finally {
    for (const { child } of writers) child.stdin.end()
    await Promise.all(writers.map(({ exited }) => exited))
  }
}

/** The same, for files that do not exist yet. */
export const raceFirstOpens = (rounds: number) =>
  inFolder(async (folder) => {
    await raceToOpen(
      Array.from({ length: rounds }, (_, round) => join(folder, String(round), 'policy.sqlite')),
      verify,
    )
    return { opens: rounds * PROCESSES }
  })
