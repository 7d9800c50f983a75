import { randomUUID } from 'node:crypto'
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Method, Result, Value } from '../../src/policy/api.ts'
import type { Changes, Scope } from '../../src/policy/policy.ts'
import { isolated, run, runDsh, startWeb, type WebProcess } from './install.ts'
import { adapterConfig, MODELS } from './models.ts'
import { type Provider, scriptedProvider } from './provider.ts'
import { connect, type Rpc } from './rpc.ts'
import { Session } from './session.ts'
import { shell } from './sqlite.ts'

export const GLOBAL = { kind: 'global' } as const

export interface HostOptions {
  models?: Record<string, object[]>
  /** False boots with the plugin disabled. */
  plugin?: boolean
  config?: object
  /** Leaves DSH its own retries, which take many seconds. */
  defaultRetries?: boolean
  /** More rows for the home's `cordis.patch.yml`. */
  patch?: object[]
  env?: NodeJS.ProcessEnv
}

export const pluginRow = (id: string, file: string, config = {}) => ({
  insert: [{ id, name: pathToFileURL(file).href, config }],
})

/** A real DSH in a temporary home, with the packed plugin and a scripted provider on loopback. */
export class Dsh {
  readonly folder: string
  readonly provider: Provider
  options: HostOptions
  process!: WebProcess
  rpc!: Rpc
  private readonly token: string

  constructor(folder: string, provider: Provider, options: HostOptions, token: string = randomUUID()) {
    this.folder = folder
    this.provider = provider
    this.options = options
    this.token = token
  }

  /** `template` is a home that has the plugin installed. Nothing runs until `start`. */
  static async create(template: string | undefined, options: HostOptions = {}): Promise<Dsh> {
    const dsh = new Dsh(realpathSync(mkdtempSync(join(tmpdir(), 'dsh-policy-'))), await scriptedProvider(), options)
    mkdirSync(dsh.home)
    if (template) cpSync(template, dsh.home, { recursive: true, verbatimSymlinks: true })
    return dsh
  }

  get home() {
    return join(this.folder, 'home')
  }

  get storePath() {
    return join(this.home, 'model-policy', 'policy.sqlite')
  }

  get env() {
    return { ...isolated(this.home, this.provider.url), ...this.options.env }
  }

  private writePatch(): void {
    const { models = MODELS, plugin = true, config, patch = [], defaultRetries } = this.options
    const rows = [
      { id: 'llm-pi-ai', config: adapterConfig(this.provider.url, models, defaultRetries) },
      { id: 'agent-default-model', config: { provider: 'acme', model: 'stale' } },
      pluginRow('probe', join(import.meta.dirname, 'probe.mjs'), { token: this.token }),
      ...(plugin ? [] : [{ id: 'model-policy', disabled: true }]),
      ...(config ? [{ id: 'model-policy', config }] : []),
      ...patch,
    ]
    writeFileSync(join(this.home, 'cordis.patch.yml'), JSON.stringify(rows))
  }

  async start(options: HostOptions = {}, port?: string): Promise<this> {
    this.options = { ...this.options, ...options }
    this.writePatch()
    return this.launch(port)
  }

  private async launch(port?: string): Promise<this> {
    this.process = await startWeb(this.env, this.folder, port)
    await this.inHost((ctx) =>
      ctx
        .get('loader')
        .await()
        .then(() => true),
    )
    this.rpc = await connect(this.process.url)
    return this
  }

  /** Another DSH process on the same home. The caller stops it. */
  sibling(): Promise<Dsh> {
    return new Dsh(this.folder, this.provider, this.options, this.token).launch()
  }

  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<void> {
    this.process?.child.kill(signal)
    await this.process?.exited
  }

  /** `kill -9`, and boot again. */
  async restart(options?: HostOptions): Promise<this> {
    await this.stop()
    return this.start(options)
  }

  /** A clean stop, and a boot at the same address, so that an open tab can go on. */
  async restartInPlace(options?: HostOptions): Promise<this> {
    await this.stop('SIGTERM')
    return this.start(options, new URL(this.process.url).port)
  }

  async destroy(): Promise<void> {
    await this.stop()
    this.provider.close()
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 })
  }

  headless(task: string, cwd: string, env: NodeJS.ProcessEnv = {}) {
    this.writePatch()
    return runDsh(['--profile', 'headless', task], { env: { ...this.env, ...env }, cwd })
  }

  /** Runs a function inside the host. It sees nothing of the test but its argument; `load` imports a host package. */
  async inHost(work: (ctx, argument, load) => unknown, argument?: unknown) {
    const port = readFileSync(join(this.home, `probe-${this.process.child.pid}`), 'utf8')
    const body = JSON.stringify({ source: `(${work.toString()})`, argument })
    const { value, error } = await (
      await fetch(`http://127.0.0.1:${port}/${this.token}`, { method: 'POST', body })
    ).json()
    if (error) throw new Error(error)
    return value
  }

  /** Waits until no agent has had work for longer than the audit gathers its rows, and their logs are on disk. */
  quiet(): Promise<void> {
    return this.inHost(async (ctx) => {
      const busy = ({ status, session, inbox }) =>
        status === 'running' || session.header.origin === 'subagent' || inbox.nextTurn.length > 0
      for (
        let calm = 0, deadline = Date.now() + 30_000;
        calm < 4;
        calm = ctx.get('agents').list().some(busy) ? 0 : calm + 1
      ) {
        if (Date.now() > deadline) throw new Error('The agents did not finish')
        await new Promise((resolve) => setTimeout(resolve, 10))
      }
      await Promise.all(
        ctx
          .get('agents')
          .list()
          .map(({ session }) => ctx.get('sessions').flush(session)),
      )
    })
  }

  /** The header of every stored session, oldest first. */
  async headers() {
    const rows = await this.inHost((ctx) => ctx.get('sessionPersistence').list())
    return rows.map((row) => row.header ?? row).toSorted((a, b) => a.createdAt - b.createdAt)
  }

  /** DSH's own default model. */
  async hostDefault(): Promise<string> {
    const { provider, model } = await this.inHost((ctx) => ctx.get('agentDefaultModel').currentSelection())
    return `${provider}/${model}`
  }

  /** Takes a model out of the catalog while DSH runs. */
  async withdraw(provider: string, id: string): Promise<void> {
    const models = this.options.models ?? MODELS
    const left = models[provider].filter((model) => model.id !== id)
    await this.inHost((ctx, providers) => ctx.get('settings').update('llm-pi-ai', { providers }), {
      [provider]: { models: left },
    })
  }

  /** Unloads or reloads the plugin while DSH runs. */
  setLoaded(loaded: boolean): Promise<void> {
    return this.inHost(async (ctx, disabled) => {
      const entry = [...ctx.get('loader').entries()].find(({ options }) => options.id === 'model-policy')
      const { fiber } = entry
      await entry.update({ disabled })
      await (entry.fiber ?? fiber).await()
    }, !loaded)
  }

  /** Edits the plugin's config while DSH runs, which reloads it. */
  reconfigure(config: object): Promise<void> {
    return this.inHost(async (ctx, edited) => {
      const entry = [...ctx.get('loader').entries()].find(({ options }) => options.id === 'model-policy')
      await entry.update({ config: edited })
      await entry.fiber.await()
    }, config)
  }

  /** Our CLI as `dsh plugin --profile P exec` runs it. Rejects if it fails. */
  exec(profile: string, ...args: string[]) {
    const env = { ...this.env, PWD: this.folder }
    return runDsh(['plugin', '--profile', profile, 'exec', 'dsh-model-policy', ...args], { env, cwd: this.folder })
  }

  /** The providers that have had a call. */
  reached(): string[] {
    return [...new Set(this.provider.calls.map(({ provider }) => provider))].toSorted()
  }

  /** Stands in for the user at plan reviews. */
  approvePlans(): Promise<void> {
    return this.inHost((ctx) => {
      ctx.get('userQuestions').ask = async ({ questions: [{ id, intent }] }) => ({
        answers: [{ id, selected: [intent.approve] }],
      })
    })
  }

  cli(...args: string[]) {
    return this.cliOf('web', ...args)
  }

  /** Our CLI, as DSH installed it in a profile. Never rejects: `code` is its exit code. */
  cliOf(profile: string, ...args: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
    const bin = join(this.home, 'profiles', profile, 'node_modules/dsh-model-policy/lib/node/cli.js')
    const running = run(process.execPath, [bin, ...args], { env: this.env, cwd: this.folder, maxBuffer: 2 ** 28 })
    return running.then(
      ({ stdout, stderr }) => ({ code: 0, stdout, stderr }),
      ({ code, stdout, stderr }) => ({ code, stdout, stderr }),
    )
  }

  call<Name extends Method>(method: Name, request: unknown): Promise<Result<Value<Name>>> {
    return this.rpc.call(`modelPolicy/${method}`, { args: { request } })
  }

  async value<Name extends Method>(method: Name, request: unknown): Promise<Value<Name>> {
    const result = await this.call(method, request)
    if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`)
    return result.value
  }

  async save(scope: Scope, set: Changes): Promise<number> {
    const { revision } = await this.value('view', { scope })
    return (await this.value('save', { requestId: randomUUID(), scope, expectedRevision: revision, set })).revision
  }

  sql(query: string) {
    return shell(this.storePath, query)
  }

  project(name: string): string {
    const path = join(this.folder, name)
    mkdirSync(path, { recursive: true })
    return path
  }

  /** Writes a project's policy file, and returns its path. */
  policyFile(project: string, text: string | Buffer, name = 'model-policy.yaml'): string {
    const path = join(this.project(join(project, '.dsh')), name)
    writeFileSync(path, text)
    return path
  }

  async workspace(name = 'project') {
    const path = this.project(name)
    const { workspaceId } = (await this.rpc.host('workspace.create', { path })).workspace
    return { path, workspaceId, scope: { kind: 'workspace', path } as const }
  }

  async session(workspace = 'project', more = {}): Promise<Session> {
    const { workspaceId } = await this.workspace(workspace)
    return new Session(this, (await this.rpc.host('session.create', { workspaceId, ...more })).sessionId)
  }

  /** A root that is created without the page, as the SDK or another plugin does it. */
  async directSession(sessionId: string, cwd: string, agentOptions: object): Promise<Session> {
    await this.inHost(
      (ctx, request) =>
        ctx
          .get('agents')
          .create(request)
          .then(() => true),
      {
        sessionId,
        meta: { cwd },
        agentOptions,
      },
    )
    return new Session(this, sessionId)
  }

  /** A request for a dedicated session, under the roles as they are now. */
  async creation(workspace = 'project') {
    const { workspaceId } = await this.workspace(workspace)
    const { revision } = await this.value('view', { scope: GLOBAL })
    return { requestId: randomUUID(), workspaceId, expectedRevision: revision }
  }

  async planner(workspace = 'project'): Promise<Session> {
    return new Session(this, (await this.value('create', await this.creation(workspace))).sessionId)
  }
}
