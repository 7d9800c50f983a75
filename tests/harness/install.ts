import { execFile, spawn, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'

export const ROOT = join(import.meta.dirname, '../..')

/** `DSH_BIN` points everything at another installed DSH, so that a user can qualify theirs. */
const DSH = realpathSync(process.env.DSH_BIN ?? join(ROOT, 'node_modules/@deepseek-ai/dsh/lib/bin.js'))

const dshCommand = (args: string[]): [string, string[]] =>
  /\.[cm]?js$/.test(DSH) ? [process.execPath, [DSH, ...args]] : [DSH, args]

export const run = promisify(execFile)

/** DSH calls DeepSeek by default. This environment keeps it in its own home and on loopback. */
export const isolated = (home: string, loopback = 'http://127.0.0.1:9'): NodeJS.ProcessEnv => ({
  ...process.env,
  DSH_HOME: home,
  DSH_TELEMETRY_DISABLED: '1',
  DEEPSEEK_BASE_URL: `${loopback}/deepseek-official`,
  DEEPSEEK_SEARCH_BASE_URL: `${loopback}/deepseek-official`,
  DEEPSEEK_API_KEY: 'loopback',
  LOOPBACK_API_KEY: 'loopback',
})

/** Runs `dsh` to its end. Rejects with its output if it fails. */
export const runDsh = (args: string[], options: SpawnOptions) =>
  run(...dshCommand(args), { ...options, encoding: 'utf8', maxBuffer: 2 ** 26 })

/** Builds and packs the plugin. A linked checkout would load a second Cordis, so DSH always gets the tarball. */
export async function pack(folder: string): Promise<string> {
  mkdirSync(folder, { recursive: true })
  await run('pnpm', ['pack', '--pack-destination', folder], { cwd: ROOT, shell: process.platform === 'win32' })
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
  )
}

/** The commit of each earlier release. */
export const RELEASES = { '0.1.0': 'b7833f0' }

/** Builds an earlier release from the repository's history, with today's tools. */
export async function packRelease(commit: string, folder: string): Promise<string> {
  const checkout = join(folder, 'checkout')
  mkdirSync(checkout, { recursive: true })
  await run('git', ['archive', '--output', join(folder, 'source.tar'), commit], { cwd: ROOT })
  await run('tar', ['-xf', '../source.tar'], { cwd: checkout })
  symlinkSync(join(ROOT, 'node_modules'), join(checkout, 'node_modules'), 'junction')
  await run(process.execPath, [join(ROOT, 'node_modules/tsdown/dist/run.mjs')], { cwd: checkout })
  const tarball = join(folder, `release-${commit}.tgz`)
  await run(
    'tar',
    ['-czf', tarball, ...['package.json', 'cordis.patch.yml', 'lib'].map((name) => `checkout/${name}`)],
    { cwd: folder },
  )
  return tarball
}

export const addPlugin = (home: string, profile: string, spec: string, env = isolated(home)) =>
  runDsh(['plugin', '--profile', profile, 'add', spec], { env })

/** Starts `dsh web` and waits for the URL that it prints. */
export async function startWeb(env: NodeJS.ProcessEnv, cwd: string, port = '0') {
  const child = spawn(...dshCommand(['web', '--no-open', '--port', port]), {
    env,
    cwd,
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  let output = ''
  const exited = once(child, 'exit')
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (data) => {
        const printed = /(http:\/\/\S+)\s/.exec((output += data))
        if (printed) resolve(printed[1])
      })
    }
    void exited.then(() => reject(new Error(`DSH ended before it served:\n${output}`)))
  })
  return { child, url, exited, output: () => output }
}

export type WebProcess = Awaited<ReturnType<typeof startWeb>>
