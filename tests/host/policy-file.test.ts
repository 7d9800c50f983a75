import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, test } from 'vitest'
import { git, initRepository } from '../harness/git.ts'
import { boot, type Dsh, GLOBAL, hold, home, look, named, oneShot, route, sharedHost, spawn } from '../harness/index.ts'

// DSH's own default is acme/stale.
const TEAM = 'model: zeta/big high\nsubagents: zeta/cheap low\nallow: [zeta]\n'

const trust = (dsh: Dsh, project: string) => dsh.cli('trust', '--workspace', project, '--yes')

/** The route that a pick of acme reaches, or the code that refuses it. */
async function onAcme(dsh: Dsh, project: string) {
  const session = await dsh.session(project)
  await session.save({ model: route('acme/mid low') })
  return (await session.routeOf()) ?? (await session.error())!.code.replace('MODEL_POLICY_', '')
}

test("a fresh clone's first headless run obeys the file's limits, and says that the rest is waiting", async () => {
  const dsh = await home()
  dsh.policyFile('origin', TEAM)
  git(initRepository(dsh.project('origin')), 'clone', '-q', '.', '../clone')
  const deep = dsh.project('clone/packages/a')

  const refused = await dsh.headless('Hello', deep).catch((error) => error)
  expect(refused.stderr).toContain('ROUTE_NOT_ALLOWED')
  expect(refused.stderr).toContain(
    `is waiting to be trusted (model, subagents). Review it with: dsh-model-policy trust`,
  )
  expect(dsh.provider.calls).toEqual([])

  await trust(dsh, deep)
  const { stderr } = await dsh.headless(dsh.provider.script('root', oneShot(dsh.provider.script('child'))), deep)
  expect([dsh.provider.routes('root'), dsh.provider.routes('child')]).toEqual([['zeta/big high'], ['zeta/cheap low']])
  expect(stderr).not.toContain('waiting')
  expect(dsh.sql(`SELECT workspace, policy ->> '$.model.model' model FROM trusts`)).toEqual([
    { workspace: join(dsh.folder, 'clone'), model: 'big' },
  ])
})

test('an edit, a deletion or an old branch lifts nothing until it is trusted, across a restart too', async () => {
  const dsh = await boot()
  const lifts = {
    edited: () => dsh.policyFile('edited', 'allow: [zeta, acme]'),
    emptied: () => dsh.policyFile('emptied', ''),
    deleted: () => rmSync(join(dsh.project('deleted'), '.dsh'), { recursive: true }),
    branched: () => git(dsh.project('branched'), 'checkout', '-q', 'HEAD~1'),
  }
  for (const [project, lift] of Object.entries(lifts)) {
    initRepository(dsh.project(project))
    dsh.policyFile(project, 'allow: [zeta]')
    initRepository(dsh.project(project))
    expect(await onAcme(dsh, project)).toBe('ROUTE_NOT_ALLOWED')
    lift()
  }
  await dsh.restart()
  for (const project of Object.keys(lifts)) {
    expect(await onAcme(dsh, project), project).toBe('ROUTE_NOT_ALLOWED')
    expect((await trust(dsh, project)).stdout).toContain('allow: zeta → ')
    expect(await onAcme(dsh, project), project).toBe('acme/mid low')
  }
})

describe('a policy file', () => {
  let dsh: Dsh
  sharedHost((host) => (dsh = host))
  const startsOn = async (project: string) => (await dsh.session(project)).routeOf()

  test('narrows from the next turn, and keeps its trusted defaults until an edit is trusted', async () => {
    dsh.policyFile('live', 'model: acme/big high')
    expect(await startsOn('live')).toBe('acme/stale')
    await trust(dsh, 'live')
    const session = await dsh.session('live/src')
    expect(await session.routeOf()).toBe('acme/big high')

    dsh.policyFile('live', '\uFEFF# Only a comment, and other line endings\r\nModel:  acme/big high\r\n')
    expect((await dsh.cli('trust', '--workspace', 'live')).stdout).toContain('No policy file')
    dsh.policyFile('live', 'model: zeta/big high')
    expect(await startsOn('live')).toBe('acme/big high')
    dsh.policyFile('live', 'model: acme/big high\nallow: zeta')
    expect([await session.routeOf(), await session.error()]).toEqual([undefined, named('ROUTE_NOT_ALLOWED')])
  })

  test('is noticed when it appears in a folder that has long had none', async () => {
    const session = await dsh.session('settled/deep')
    await sleep(2100)
    expect([await session.routeOf(), await session.routeOf()]).toEqual(['acme/stale', 'acme/stale'])
    dsh.policyFile('settled', 'allow: [zeta]')
    await sleep(2100)
    expect([await session.routeOf(), await session.error()]).toEqual([undefined, named('ROUTE_NOT_ALLOWED')])
  })

  test('gives nothing to an agent that rewrites it in the middle of a turn', async () => {
    dsh.policyFile('rewritten', 'allowSubagents: [zeta]')
    const [root, pause] = [await dsh.session('rewritten'), hold(look())]
    await root.send(dsh.provider.script('rewriter', pause.step, spawn(dsh.provider.script('gain'))))
    await pause.reached
    dsh.policyFile('rewritten', 'model: acme/big high\nsubagents: acme/big high')
    pause.release()
    await dsh.quiet()
    expect([dsh.provider.routes('rewriter'), dsh.provider.routes('gain')]).toEqual([['acme/stale'], []])
  })

  test('is trusted exactly as it was shown, even if it changes in between', async () => {
    const path = dsh.project('shown')
    dsh.policyFile('shown', 'model: zeta/cheap low')
    const { digest, files } = JSON.parse((await dsh.cli('trust', '--workspace', path, '--json')).stdout)
    dsh.policyFile('shown', 'model: acme/big high')
    const late = await dsh.cli('trust', '--workspace', path, '--yes', '--expect', digest)
    expect([late.code, late.stderr]).toEqual([3, expect.stringContaining('has changed since it was shown')])
    expect(await startsOn('shown')).toBe('acme/stale')

    const request = { requestId: randomUUID(), path, policy: files[0].policy }
    expect(await dsh.value('trust', request)).toEqual(await dsh.value('trust', request))
    expect(await startsOn('shown')).toBe('zeta/cheap low')
  })

  test('needs no new trust in a worktree or after a move, and limits a worktree whose branch lacks it', async () => {
    const repository = initRepository(dsh.project('repo'))
    dsh.policyFile('repo', TEAM)
    initRepository(repository)
    await trust(dsh, 'repo')
    git(repository, 'worktree', 'add', '-q', '../same')
    git(repository, 'worktree', 'add', '-q', '--detach', '../old', 'HEAD~1')
    expect([await startsOn('same'), await onAcme(dsh, 'old')]).toEqual(['zeta/big high', 'ROUTE_NOT_ALLOWED'])

    dsh.policyFile('before', TEAM)
    await trust(dsh, 'before')
    renameSync(join(dsh.folder, 'before'), join(dsh.folder, 'after'))
    expect(await startsOn('after')).toBe('zeta/big high')
    rmSync(join(dsh.folder, 'after/.dsh'), { recursive: true })
    expect(await onAcme(dsh, 'after')).toBe('ROUTE_NOT_ALLOWED')
  })

  test("comes after its folder's saved rule and before those above, and every value says where it is from", async () => {
    const path = dsh.policyFile('outer/inner', 'model: zeta/big high\nsubagents: zeta/cheap low', 'model-policy.yml')
    await dsh.save({ kind: 'workspace', path: dsh.project('outer') }, { model: route('acme/big high') })
    await dsh.save({ kind: 'workspace', path: dsh.project('outer/inner') }, { subagents: route('acme/small low') })
    await trust(dsh, 'outer/inner')
    const root = await dsh.session('outer/inner')
    await root.delegate(spawn(dsh.provider.script('ordered')))
    expect([await root.routeOf(), dsh.provider.routes('ordered')]).toEqual(['zeta/big high', ['acme/small low']])
    expect(await root.explain()).toMatchObject({ origin: { kind: 'file', path } })
    const shown = (await dsh.cli('show', '--workspace', 'outer/inner')).stdout
    expect(shown).toMatch(new RegExp(`model +file ${path} +wins +zeta/big high`))
    expect(shown).toMatch(/subagents +file \S+ +overridden /)
    expect((await dsh.cli('explain', root.id)).stdout).toContain(path)
  })

  const unreadable = {
    misspelt: [(at) => dsh.policyFile(at, '# Ours\nalow: [zeta]'), /model-policy.yaml:2: .*Did you mean allow\?/],
    exempting: [(at) => dsh.policyFile(at, 'exempt: true'), /:1: exempt cannot be set here/],
    twice: [(at) => [dsh.policyFile(at, ''), dsh.policyFile(at, '', 'model-policy.yml')], /Keep one of the two/],
    oversize: [(at) => dsh.policyFile(at, '#'.repeat(300_000)), /larger than 256 kB/],
    wide: [(at) => dsh.policyFile(at, Buffer.from('\uFEFFallow: [zeta]', 'utf16le')), /not UTF-8/],
    folder: [(at) => mkdirSync(emptied(at)), /not a regular file/],
    pipe: [(at) => execFileSync('mkfifo', [emptied(at)]), /not a regular file/],
    dangling: [(at) => symlinkSync('missing', emptied(at)), /cannot be read \(ENOENT\)/],
  }
  const emptied = (project: string) => join(dsh.project(`${project}/.dsh`), 'model-policy.yaml')

  test.for(Object.entries(unreadable))('that is unreadable (%s) refuses turns', async ([project, [make, message]]) => {
    make(project)
    const session = await dsh.session(project)
    const error = named('POLICY_FILE_INVALID', { message: expect.stringMatching(message) })
    expect([await session.routeOf(), await session.error()]).toEqual([undefined, error])
    expect((await session.explain()).next.error).toEqual(error)
    expect((await trust(dsh, project)).code).toBe(2)

    rmSync(join(dsh.folder, project, '.dsh'), { recursive: true })
    expect(await session.routeOf()).toBe('acme/stale')
  })

  test('that breaks stops a subagent too, which goes on where it was once the file is mended', async () => {
    dsh.policyFile('broken', 'subagents: zeta/cheap low')
    await trust(dsh, 'broken')
    const child = await (await dsh.session('broken')).delegate(spawn('A task'))
    dsh.policyFile('broken', 'subagents: [')
    expect([await child.routeOf(), await child.error()]).toEqual([undefined, named('POLICY_FILE_INVALID')])
    dsh.policyFile('broken', 'subagents: zeta/cheap low')
    expect(await child.routeOf()).toBe('zeta/cheap low')
  })
})

test('an exempt folder is free of the saved limits above it, and of no others', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { allow: [{ provider: 'zeta' }] })
  expect((await dsh.cli('set', 'exempt', 'on', '--workspace', dsh.project('hobby'))).code).toBe(0)
  git(initRepository(dsh.project('hobby')), 'worktree', 'add', '-q', '../hobby-tree')
  await dsh.save({ kind: 'workspace', path: dsh.project('hobby/strict') }, { allow: [{ provider: 'zeta' }] })
  await dsh.save({ kind: 'workspace', path: dsh.project('hobby/work') }, { exempt: false })
  dsh.policyFile('filed', 'allow: [zeta]')
  await dsh.save({ kind: 'workspace', path: dsh.project('filed/inner') }, { exempt: true })

  for (const free of ['hobby', 'hobby/src', 'hobby-tree']) expect(await onAcme(dsh, free), free).toBe('acme/mid low')
  for (const limited of ['other', 'hobby-2', 'hobby/strict', 'hobby/work', 'filed/inner'])
    expect(await onAcme(dsh, limited), limited).toBe('ROUTE_NOT_ALLOWED')
  const request = { requestId: randomUUID(), path: dsh.project('other'), policy: { exempt: true } }
  expect(await dsh.call('trust', request)).toMatchObject({ error: named('INVALID_REQUEST') })
  expect((await dsh.cli('set', 'exempt', 'on')).code).toBe(2)
  const move = { from: { provider: 'acme', model: 'mid' }, to: route('acme/big low') }
  expect((await dsh.value('previewRebind', move)).rules).toHaveLength(3)
})

test('DSH_MODEL_POLICY decides one run, saves no rule, and loosens no limit', async () => {
  const dsh = await home()
  const project = dsh.project('project')
  await dsh.cli('set', 'model', 'zeta/big high', '--workspace', project)
  await dsh.cli('set', 'allow', 'zeta')
  const rules = dsh.sql('SELECT * FROM policy_history')
  const run = (name: string, DSH_MODEL_POLICY: string) =>
    dsh.headless(dsh.provider.script(name), project, { DSH_MODEL_POLICY }).catch((error) => error)

  await run('set', 'model: zeta/cheap low')
  await run('blank', ' ')
  expect([dsh.provider.routes('set'), dsh.provider.routes('blank')]).toEqual([['zeta/cheap low'], ['zeta/big high']])
  const sent = dsh.provider.calls.length
  const refusals = {
    '{ model: acme/mid, allow: [acme] }': 'ROUTE_NOT_ALLOWED',
    'allow: zeta/cheap': 'ROUTE_NOT_ALLOWED',
    'exempt: true': 'exempt cannot be set here',
    'modle: zeta/cheap': 'DSH_MODEL_POLICY:1: There is no field "modle". Did you mean model?',
    'zeta/cheap': 'Expected fields, such as "model: provider/model"',
  }
  for (const [value, message] of Object.entries(refusals))
    expect(await run('refused', value)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) })
  expect([dsh.provider.calls.length, dsh.sql('SELECT * FROM policy_history')]).toEqual([sent, rules])
})
