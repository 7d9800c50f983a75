import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { describe, expect, inject, test } from 'vitest'
import { parse } from 'yaml'
import * as z from 'zod'
import { fileFields } from '../src/policy/fields.ts'
import { initRepository } from './harness/git.ts'
import { type Dsh, home, spawn } from './harness/index.ts'
import { addPlugin, ROOT, run } from './harness/install.ts'

const INSTALL_MS = 300_000

/** An empty DSH home, with this release of pnpm first on its PATH. */
async function freshHome(pnpm: string): Promise<Dsh> {
  const dsh = await home({}, null)
  const { stdout } = await run('npx', ['-y', '-p', `pnpm@${pnpm}`, '-c', 'command -v pnpm'], { cwd: dsh.folder })
  // What the pnpm that runs these tests tells its scripts must not reach the one under test.
  const inherited = Object.keys(process.env).filter((name) => /^p?npm_(?!config_registry)/i.test(name))
  dsh.options.env = {
    ...Object.fromEntries(inherited.map((name) => [name, undefined])),
    PATH: dirname(stdout.trim()) + delimiter + process.env.PATH,
  }
  expect((await run('pnpm', ['--version'], { cwd: dsh.folder, env: dsh.env })).stdout.trim()).toBe(pnpm)
  return dsh
}

async function expectWorking(dsh: Dsh): Promise<void> {
  await dsh.exec('web', 'set', 'subagents', 'zeta/cheap high')
  await dsh.start()
  await (await dsh.session()).delegate(spawn(dsh.provider.script('child')))
  expect(dsh.provider.routes('child')).toEqual(['zeta/cheap high'])
}

/** The working tree as a repository of its own, so that uncommitted changes are tested too. */
async function repositoryIn(folder: string): Promise<string> {
  const files = (await run('git', ['ls-files', '-co', '--exclude-standard'], { cwd: ROOT })).stdout.trim().split('\n')
  for (const file of files.filter((name) => existsSync(join(ROOT, name)))) cpSync(join(ROOT, file), join(folder, file))
  initRepository(folder)
  return `git+${pathToFileURL(folder).href}`
}

describe.each(['11.7.0', '12.31.0'])('on pnpm %s', (pnpm) => {
  test(
    'the tarball installs with no build approval, binds a subagent and runs the CLI',
    { timeout: INSTALL_MS },
    async () => {
      const dsh = await freshHome(pnpm)
      const { stdout, stderr } = await addPlugin(dsh.home, 'web', inject('tarball'), dsh.env)
      expect(stdout + stderr).not.toMatch(/approv|ignored build/i)
      await expectWorking(dsh)
    },
  )

  test('a git URL does too, after one allowBuilds line', { timeout: INSTALL_MS }, async () => {
    const dsh = await freshHome(pnpm)
    const url = await repositoryIn(dsh.project('repository'))
    const refused = await addPlugin(dsh.home, 'web', url, dsh.env).catch((error) => error)
    const [key] = /dsh-model-policy@git\+file:[^\s'":]+/.exec(refused.stdout + refused.stderr)!
    appendFileSync(join(dsh.home, 'profiles/web/pnpm-workspace.yaml'), `\nallowBuilds:\n  '${key}': true\n`)
    await addPlugin(dsh.home, 'web', url, dsh.env)
    await expectWorking(dsh)
  })
})

const installed = () => join(inject('template'), 'profiles/web/node_modules/dsh-model-policy')

test('the client bundle is at most 80 kB gzipped', () => {
  expect(gzipSync(readFileSync(join(installed(), 'lib/client.js'))).length).toBeLessThanOrEqual(80_000)
})

test("the package has the policy file's JSON Schema, which takes routes as people write them", () => {
  const schema = JSON.parse(readFileSync(join(installed(), 'lib/model-policy.schema.json'), 'utf8'))
  const accepts = (text: string) => z.fromJSONSchema(schema).safeParse(parse(text)).success
  const [, example] = /```yaml\n([^]*?)```/.exec(readFileSync(join(ROOT, 'docs/projects.md'), 'utf8'))!
  expect(Object.keys(schema.properties)).toEqual(fileFields)
  expect([example, 'alow: [acme]', 'exempt: true', 'followParent: 3'].map(accepts)).toEqual([true, false, false, false])
})

test('another plugin gets ctx.modelPolicy with types', async () => {
  const folder = (await home({}, null)).project('consumer')
  cpSync(installed(), join(folder, 'node_modules/dsh-model-policy'), { recursive: true })
  mkdirSync(join(folder, 'node_modules/@deepseek-ai'))
  symlinkSync(join(ROOT, 'node_modules/@deepseek-ai/cordis'), join(folder, 'node_modules/@deepseek-ai/cordis'))
  const [, example] = /```ts\n(import type \{ Context[^]*?)```/.exec(readFileSync(join(ROOT, 'docs/api.md'), 'utf8'))!
  const misuse = `
    export async function misuse(ctx: Context) {
      // @ts-expect-error: a route needs a model
      await ctx.modelPolicy.save({ requestId: '', scope: { kind: 'global' }, expectedRevision: 0, set: { model: { provider: 'a' } } })
      const reply = await ctx.modelPolicy.explain({ sessionId: '' })
      // @ts-expect-error: there is no such source
      return reply.ok && reply.value.source === 'guess'
    }`
  writeFileSync(join(folder, 'plugin.mts'), example + misuse)
  const checking = run(
    join(ROOT, 'node_modules/.bin/tsc'),
    ['--noEmit', '--strict', '--module', 'nodenext', 'plugin.mts'],
    { cwd: folder },
  )
  expect((await checking.catch((error) => error)).stdout).toBe('')
})
