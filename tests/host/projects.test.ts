import { cpSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { git, initRepository } from '../harness/git.ts'
import { type Dsh, named, route, sharedHost, spawn } from '../harness/index.ts'

// DSH's own default is on acme. Every rule here keeps its project on zeta.
const RULE = { allow: [{ provider: 'zeta' }], model: route('zeta/big high'), subagents: route('zeta/cheap low') }

describe('a rule stays with its project', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host))
  const at = (name: string) => join(dsh.folder, name)
  const startsOn = async (name: string) => (await dsh.session(name)).routeOf()

  async function ruled(name: string, set: object = RULE) {
    await dsh.save({ kind: 'workspace', path: dsh.project(name) }, set)
    return at(name)
  }

  async function withWorktree(name: string) {
    git(initRepository(await ruled(name)), 'worktree', 'add', '-q', at(`${name}-tree`))
    return `${name}-tree`
  }

  async function expectLimited(session) {
    await session.pick('acme/big low')
    expect([await session.routeOf(), await session.error()]).toEqual([undefined, named('ROUTE_NOT_ALLOWED')])
    await session.pick('acme/stale')
  }

  test('a git worktree has the whole rule, subfolder for subfolder, and those of the folders around the repository', async () => {
    const tree = await withWorktree('clients/repo')
    await ruled('clients/repo/docs', { model: route('zeta/cheap high') })
    await ruled('clients', { planMode: route('zeta/big low') })
    git(at('clients/repo'), 'worktree', 'add', '-q', at('far-away'))

    const root = await dsh.session('far-away')
    await root.say(dsh.provider.script('root', spawn(dsh.provider.script('child'))))
    expect([dsh.provider.routes('root'), dsh.provider.routes('child')]).toEqual([['zeta/big high'], ['zeta/cheap low']])
    await root.command('/plan')
    expect([await root.routeOf(), await startsOn(`${tree}/docs`)]).toEqual(['zeta/big low', 'zeta/cheap high'])
    await expectLimited(root)
    await dsh.headless(dsh.provider.script('headless'), at(tree))
    expect(dsh.provider.routes('headless')).toEqual(['zeta/big high'])
  })

  test('a folder that merely claims to be a worktree does not take it', async () => {
    const tree = await withWorktree('claimed')
    cpSync(at(tree), at('copy'), { recursive: true })
    writeFileSync(join(dsh.project('forged'), '.git'), `gitdir: ${at('claimed/.git/worktrees/none')}\n`)
    expect([await startsOn('copy'), await startsOn('forged')]).toEqual(['acme/stale', 'acme/stale'])
  })

  test("a worktree's session stays limited after its .git is deleted, and after the worktree is removed", async () => {
    const tree = await withWorktree('edited')
    const root = await dsh.session(tree)
    await root.say('Hello')
    rmSync(at(`${tree}/.git`))
    await expectLimited(root)
    rmSync(at(tree), { recursive: true })
    await expectLimited(root)
    expect(await startsOn(tree)).toBe('acme/stale')
  })

  test('a worktree that git has lost track of keeps the limit', async () => {
    renameSync(at(await withWorktree('left')), at('moved-tree'))
    const orphan = await withWorktree('gone')
    renameSync(at('gone'), at('gone-elsewhere'))
    for (const name of ['moved-tree', orphan]) await expectLimited(await dsh.session(name))
  })

  test.each([false, true])(
    'a renamed folder keeps it (a link left behind: %s), and its owner can change it there',
    async (link) => {
      const [from, to] = [await ruled(`old-${link}`), at(`new-${link}`)]
      const earlier = await dsh.session(`old-${link}`)
      await earlier.say('Hello')
      renameSync(from, to)
      if (link) symlinkSync(to, from)
      const scope = { kind: 'workspace', path: to } as const
      expect((await dsh.value('view', { scope })).policy).toEqual(RULE)
      expect(await startsOn(`new-${link}/sub`)).toBe('zeta/big high')
      await expectLimited(await dsh.session(`new-${link}`))

      // A limit that is tightened at the new path reaches the sessions that began at the old one.
      await dsh.save(scope, { allow: [{ provider: 'zeta', model: 'cheap' }] })
      expect(await earlier.routeOf()).toBeUndefined()
      await dsh.save(scope, { allow: null, model: null })
      expect(await startsOn(`new-${link}`)).toBe('acme/stale')
    },
  )

  test('so do the worktrees of a bare repository, of a submodule, and of a clone whose git folder is apart', async () => {
    const origin = initRepository(dsh.project('origin'))
    git(dsh.folder, 'clone', '-q', '--bare', origin, at('bare.git'))
    git(at('bare.git'), 'worktree', 'add', '-q', at('bare-main'))
    git(
      initRepository(dsh.project('super')),
      '-c',
      'protocol.file.allow=always',
      'submodule',
      'add',
      '-q',
      origin,
      'part',
    )
    git(dsh.folder, 'clone', '-q', '--separate-git-dir', at('apart.git'), origin, at('apart'))
    for (const [index, name] of ['bare-main', 'super/part', 'apart'].entries()) {
      git(await ruled(name), 'worktree', 'add', '-q', at(`tree-${index}`))
      await expectLimited(await dsh.session(`tree-${index}`))
    }
  })

  test('a folder that was copied to another disk, with a link left behind, keeps it', async () => {
    cpSync(await ruled('copied'), at('other-disk'), { recursive: true })
    rmSync(at('copied'), { recursive: true })
    symlinkSync(at('other-disk'), at('copied'))
    expect(await startsOn('other-disk')).toBe('zeta/big high')
  })

  test('a subfolder that a checkout made anew keeps it when the repository is renamed', async () => {
    rmSync(await ruled('mono/client'), { recursive: true })
    dsh.project('mono/client')
    renameSync(at('mono'), at('mono-2'))
    expect(await startsOn('mono-2/client')).toBe('zeta/big high')
  })

  test('a limit that is first saved after a rename, under either name, reaches the earlier sessions and the new ones', async () => {
    const earlier = await dsh.session('plain')
    await earlier.say('Hello')
    renameSync(at('plain'), at('plain-2'))
    await ruled('plain-2')
    await expectLimited(earlier)

    const path = await ruled('named', { followParent: true })
    renameSync(path, at('named-2'))
    await dsh.save({ kind: 'workspace', path }, RULE)
    await expectLimited(await dsh.session('named-2'))
  })

  test('new folders do not take it, though one reuses the inode; a fresh clone at the same path does', async () => {
    rmSync(await ruled('deleted'), { recursive: true })
    for (const name of ['unrelated-1', 'unrelated-2']) mkdirSync(at(name))
    expect([await startsOn('unrelated-1'), await startsOn('unrelated-2')]).toEqual(['acme/stale', 'acme/stale'])
    expect(await startsOn('deleted')).toBe('zeta/big high')
  })
})
