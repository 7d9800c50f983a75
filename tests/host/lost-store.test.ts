import { copyFileSync, existsSync, renameSync, rmSync, truncateSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { Store } from '../../src/db/store.ts'
import { boot, type Dsh, named, route } from '../harness/index.ts'

/** A home whose project may only use zeta, and backups from before and after that limit was saved. */
async function limitedHome() {
  const dsh = await boot()
  const { scope } = await dsh.workspace()
  const backUp = async (name) => (await dsh.cli('backup', join(dsh.folder, name)), join(dsh.folder, name))
  await dsh.save(scope, { followParent: true })
  const before = await backUp('before.sqlite')
  await dsh.save(scope, { allow: [{ provider: 'zeta' }], model: route('zeta/big low') })
  return { dsh, before, after: await backUp('after.sqlite') }
}

async function expectRefused(dsh: Dsh) {
  const session = await dsh.session()
  await session.say('Hello')
  expect(await session.error()).toEqual(named('STORE_UNAVAILABLE', { message: expect.stringContaining('--set-aside') }))
  expect(dsh.provider.calls).toEqual([])
}

const removeFiles = (path) => ['', '-wal', '-shm'].forEach((suffix) => rmSync(path + suffix, { force: true }))

const losses = {
  deleted: ({ storePath }) => removeFiles(storePath),
  'deleted with its folder': ({ storePath }) => rmSync(dirname(storePath), { recursive: true }),
  'cut to zero bytes': ({ storePath }) => truncateSync(storePath),
  'replaced by an empty store'({ storePath }) {
    removeFiles(storePath)
    const other = new Store({ path: `${storePath}.new` })
    other.read(() => undefined)
    other.close()
    renameSync(other.path, storePath)
  },
  'replaced by a copy from before the limit'({ storePath }, before) {
    removeFiles(storePath)
    copyFileSync(before, storePath)
  },
}

test.each(Object.keys(losses))(
  'a store that is %s while DSH is stopped refuses turns until it is put back',
  async (loss) => {
    const { dsh, before, after } = await limitedHome()
    await dsh.stop('SIGTERM')
    losses[loss](dsh, before)
    await dsh.start()
    await expectRefused(dsh)
    await expect(dsh.headless('Hello', dsh.project('project'))).rejects.toThrow('STORE_UNAVAILABLE')
    expect([(await dsh.cli('set', 'preset', 'code')).code, (await dsh.cli('doctor')).code]).toEqual([4, 1])

    expect((await dsh.cli('doctor', '--restore', after)).code).toBe(0)
    expect(await (await dsh.session()).routeOf()).toBe('zeta/big low')
    // The refusals waited for a store to be written to.
    await expect.poll(() => dsh.sql(`SELECT 1 FROM requests WHERE outcome = 'refused'`).length).toBeGreaterThan(0)
  },
)

test('so does one that is lost in any of those ways while DSH runs, until it is copied back or set aside', async () => {
  const { dsh, before, after } = await limitedHome()
  for (const [name, lose] of Object.entries(losses)) {
    lose(dsh, before)
    const session = await dsh.session()
    await session.say('Hello')
    // SQLite may rebuild a file that was cut short from its journal. Then the limit holds.
    expect(dsh.reached(), name).not.toContain('acme')
    if (name !== 'cut to zero bytes') expect(await session.error(), name).toEqual(named('STORE_UNAVAILABLE'))
    await dsh.cli('doctor', '--restore', after)
    expect(await (await dsh.session()).routeOf(), name).toBe('zeta/big low')
  }

  dsh.provider.calls.length = 0
  removeFiles(dsh.storePath)
  await expectRefused(dsh)
  expect(existsSync(dsh.storePath)).toBe(false)
  copyFileSync(after, dsh.storePath)
  expect(await (await dsh.session()).routeOf()).toBe('zeta/big low')

  removeFiles(dsh.storePath)
  expect((await dsh.cli('doctor', '--set-aside')).code).toBe(0)
  expect(await (await dsh.session()).routeOf()).toBe('acme/stale')
})

test('a journal that is deleted after a crash does not take a limit with it', async () => {
  const dsh = await boot()
  await dsh.save((await dsh.workspace()).scope, { followParent: true })
  await dsh.stop('SIGTERM')
  await dsh.start()
  await dsh.save((await dsh.workspace()).scope, { allow: [{ provider: 'zeta' }] })
  await dsh.stop()
  rmSync(`${dsh.storePath}-wal`)
  await dsh.start()
  await expectRefused(dsh)
})
