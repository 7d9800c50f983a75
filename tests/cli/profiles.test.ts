import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { type Dsh, home } from '../harness/index.ts'
import { ROOT, run, runDsh } from '../harness/install.ts'

const patchOf = (dsh: Dsh, profile: string) => join(dsh.home, 'profiles', profile, 'cordis.patch.yml')
const OWN_STORE = "- id: model-policy\n  config:\n    path: !!js dshHomePath('own', 'policy.sqlite')\n"

test('the CLI saves to the store of the profile that it runs in, and creates no other', async () => {
  const dsh = await home()
  writeFileSync(patchOf(dsh, 'headless'), OWN_STORE)
  const { stdout } = await dsh.exec('headless', 'set', 'allow', 'zeta')
  expect([stdout, existsSync(dsh.storePath)]).toEqual([expect.stringContaining(join(dsh.home, 'own')), false])
  await expect(dsh.headless('Hello', dsh.project('project'))).rejects.toThrow('ROUTE_NOT_ALLOWED')

  expect((await dsh.cli('set', 'allow', 'zeta', '--store', 'own/policy.sqlite')).code).toBe(4)
  dsh.options.env = { DSH_HOME: join(dsh.folder, 'mistyped') }
  for (const args of [['show'], ['set', 'allow', 'zeta']]) expect((await dsh.cli(...args)).stderr).toContain('DSH_HOME')
  expect(['own', 'mistyped'].filter((name) => existsSync(join(dsh.folder, name)))).toEqual([])
})

test('the CLI does not guess a store that only DSH can compute', async () => {
  const dsh = await home()
  writeFileSync(patchOf(dsh, 'web'), '- id: model-policy\n  config:\n    path: !!js process.env.STORE\n')
  expect(await dsh.cli('set', 'allow', 'zeta')).toMatchObject({ code: 4, stderr: expect.stringContaining('--store') })
})

const gaps = {
  missing: (dsh: Dsh) => runDsh(['plugin', '--profile', 'headless', 'remove', 'dsh-model-policy'], { env: dsh.env }),
  disabled: (dsh: Dsh) =>
    writeFileSync(patchOf(dsh, 'headless'), '\uFEFF# Mine\r\n- id: model-policy\r\n  disabled: true\r\n'),
  'other-store': (dsh: Dsh) => writeFileSync(patchOf(dsh, 'headless'), OWN_STORE),
}

test.each(Object.keys(gaps))(
  'doctor fails while a limit is saved and a profile is %s, and prints what mends it',
  async (why) => {
    const dsh = await home()
    await gaps[why](dsh)
    const project = dsh.project("the client's project")
    expect((await dsh.cli('doctor')).code).toBe(0)
    const saved = await dsh.cli('set', 'allow', 'zeta/big low', '--workspace', project)
    expect(saved.stderr).toContain('the profile headless does not obey this')

    await dsh.start()
    const { code, stdout } = await dsh.cli('doctor')
    const [command] = stdout.match(/dsh plugin .*/)!
    expect([code, (await dsh.value('status', {})).gaps]).toMatchObject([
      1,
      [{ profile: 'headless', why, commands: [command] }],
    ])

    const PATH = join(ROOT, 'node_modules/.bin') + delimiter + process.env.PATH
    await run('sh', ['-c', command], { env: { ...dsh.env, PATH }, cwd: dsh.folder })
    expect([(await dsh.cli('doctor')).code, (await dsh.value('status', {})).gaps]).toEqual([0, []])
    await expect(dsh.headless('Hello', project)).rejects.toThrow('ROUTE_NOT_ALLOWED')
    if (why === 'disabled') expect(readFileSync(patchOf(dsh, 'headless'), 'utf8')).toContain('# Mine')
  },
)

test.each([
  ['- id: model-policy\n  config: { pth: x }\n', 'pth'],
  ['- id: [', 'line 1'],
])('doctor fails on the invalid config %j, with no limit saved', async (patch, cause) => {
  const dsh = await home()
  writeFileSync(patchOf(dsh, 'headless'), patch)
  const { code, stdout } = await dsh.cli('doctor')
  expect([code, stdout.includes(cause), stdout.includes(patchOf(dsh, 'headless'))]).toEqual([1, true, true])
  expect((await dsh.cliOf('headless', 'set', 'allow', 'zeta')).code).toBe(4)
})

test('doctor moves no folder aside, and a backup is sound or is not made', async () => {
  const dsh = await home()
  await dsh.cli('set', 'preset', 'code')
  const { stdout } = await dsh.cli('backup', '--json')
  const { path: backup } = JSON.parse(stdout)
  // Byte 18 of the header is 2 in WAL mode, which cannot be opened from a read-only folder.
  expect(readFileSync(backup)[18]).toBe(1)

  mkdirSync(join(dsh.folder, 'work'))
  for (const repair of [['--set-aside'], ['--restore', backup]])
    expect((await dsh.cli('doctor', '--store', 'work', ...repair)).code).toBe(2)
  expect(existsSync(join(dsh.folder, 'work'))).toBe(true)

  const [{ rootpage }] = dsh.sql(`SELECT rootpage FROM sqlite_schema WHERE name = 'calls_by_root'`)
  writeFileSync(dsh.storePath, readFileSync(dsh.storePath).fill(0xff, (rootpage - 1) * 2048, rootpage * 2048))
  expect(await dsh.cli('backup', 'copy.sqlite')).toMatchObject({
    code: 4,
    stderr: expect.stringContaining(dsh.storePath),
  })
  expect(existsSync(join(dsh.folder, 'copy.sqlite'))).toBe(false)
})

test('doctor also finds a profile that DSH has yet to create, and a limit in a store or a folder that was left behind', async () => {
  const [unmade, moved, renamed] = [await home(), await home(), await home()]
  rmSync(join(unmade.home, 'profiles/headless'), { recursive: true })
  await unmade.cli('set', 'allow', 'zeta')

  const pointAt = (path) =>
    writeFileSync(join(moved.home, 'cordis.patch.yml'), JSON.stringify([{ id: 'model-policy', config: { path } }]))
  pointAt('one.sqlite')
  await moved.cli('set', 'allow', 'zeta')
  pointAt('two.sqlite')

  gaps.disabled(renamed)
  await renamed.cli('set', 'allow', 'zeta', '--workspace', renamed.project('before'))
  renameSync(renamed.project('before'), join(renamed.folder, 'after'))
  for (const dsh of [unmade, moved, renamed]) expect((await dsh.cli('doctor')).code).toBe(1)
})

test('the command that mends two stores lifts neither limit, and restoring an older backup says what it lifts', async () => {
  const dsh = await home()
  gaps['other-store'](dsh)
  await dsh.cli('set', 'preset', 'code')
  await dsh.cli('backup', 'before.sqlite')
  await dsh.cli('set', 'allow', 'zeta, acme/big')
  await dsh.cliOf('headless', 'set', 'allow', 'acme')
  expect((await dsh.cli('doctor')).stdout.match(/set allow .*/g)).toEqual(['set allow acme/big', 'set allow acme/big'])
  expect((await dsh.cli('doctor', '--restore', 'before.sqlite')).stderr).toContain('from before the last limit')
})
