import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { addPlugin, isolated, pack, ROOT, startWeb } from '../tests/harness/install.ts'
import { connect } from '../tests/harness/rpc.ts'
import { demoProvider } from './demo-provider.ts'

// Serves real DSH with the packed plugin, in a home of its own under .demo.

const { port, folder } = parseArgs({
  options: { port: { type: 'string', default: '0' }, folder: { type: 'string', default: join(ROOT, '.demo') } },
}).values
const demo = process.env.DEEPSEEK_API_KEY?.trim() ? undefined : await demoProvider()
const home = resolve(folder, demo ? 'offline' : 'online')
const workspace = resolve(folder, 'demo-project')
const env = demo ? isolated(home, demo.url) : { ...process.env, DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' }

console.log('Building the plugin and installing it into DSH…')
mkdirSync(workspace, { recursive: true })
// pnpm reinstalls a tarball only if its path has changed.
rmSync(join(home, 'packed'), { recursive: true, force: true })
await addPlugin(home, 'web', await pack(join(home, 'packed', String(Date.now()))), env)
if (demo) writeFileSync(join(home, 'cordis.patch.yml'), JSON.stringify(demo.patch))

const dsh = await startWeb(env, workspace, port)
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => dsh.child.kill(signal))
dsh.child.stderr.pipe(process.stderr)
await (await connect(dsh.url)).host('workspace.create', { path: workspace })

console.log(`
DSH with dsh-model-policy: ${dsh.url}
Its home is ${home}
${
  demo
    ? 'No DEEPSEEK_API_KEY is set, so this is the OFFLINE DEMO: no real model answers.\n' +
      'Choose a subagent model under "Sub:" and send any prompt. Each reply names the route that served it.'
    : 'It uses your DEEPSEEK_API_KEY.'
}
Ask why: sqlite3 -header "${join(home, 'model-policy', 'policy.sqlite')}" 'SELECT * FROM bindings'
Press Ctrl+C to stop.`)

const [code] = await dsh.exited
demo?.close()
process.exitCode = code ?? 0
