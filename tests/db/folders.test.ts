import { randomUUID } from 'node:crypto'
import { mkdirSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { append, folderSubject } from '../../src/db/facts.ts'
import { surveyFolders } from '../../src/db/folders/survey.ts'
import { readLayers } from '../../src/db/layers.ts'
import { Store } from '../../src/db/store.ts'
import { isAllowed, limitsOf } from '../../src/policy/limits.ts'
import { SEEDED } from '../policy/arbitraries.ts'
import { save, temporaryStore } from './temporary.ts'

const PROVIDERS = ['p', 'q', 'r']

function disk() {
  const { store, folder } = temporaryStore()
  const at = (name) => join(folder, name)
  return {
    store,
    at,
    make: (name) => mkdirSync(at(name), { recursive: true }),
    move: (from, to) => renameSync(at(from), at(to)),
    allow: (name, providers) =>
      save(
        store,
        { kind: 'workspace', path: at(name) },
        { allow: providers && providers.map((provider) => ({ provider })) },
      ),
    allowed: (name) => {
      const layers = store.read((tx) => readLayers(tx, { key: { id: 's', createdAt: 1, workspace: at(name) } }))
      return PROVIDERS.filter((provider) => isAllowed(limitsOf(layers, false), { provider, model: 'm' }))
    },
  }
}

test('no run of renames, surveys and saves for other folders lets a folder reach more than was saved for it', async () => {
  const { store, at, make, move, allow, allowed } = disk()
  const step = fc.record({
    folder: fc.nat(2),
    action: fc.oneof(fc.nat(4), fc.constant('survey'), fc.subarray(PROVIDERS, { minLength: 1 })),
  })
  let run = 0
  const property = fc.property(fc.array(step, { minLength: 5, maxLength: 14 }), (steps) => {
    const name = (place) => `${run}/${place}`
    run++
    const folders = [0, 1, 2].map((place) => (make(name(place)), { place, saved: PROVIDERS }))
    for (const { folder: index, action } of steps) {
      const folder = folders[index]
      if (action === 'survey') surveyFolders(store, at(name(folder.place)))
      else if (Array.isArray(action)) allow(name(folder.place), (folder.saved = action))
      else if (folders.every(({ place }) => place !== action)) move(name(folder.place), name((folder.place = action)))
      for (const { place, saved } of folders) expect(saved).toEqual(expect.arrayContaining(allowed(name(place))))
      if (Array.isArray(action)) expect(allowed(name(folder.place))).toEqual(action)
    }
  })
  await fc.assert(property, { ...SEEDED, numRuns: 60 })
})

test('a folder that is renamed back has the rule as it was last saved', () => {
  const { make, move, allow, allowed } = disk()
  make('a')
  allow('a', ['p'])
  move('a', 'b')
  allow('b', ['q'])
  move('b', 'a')
  expect(allowed('a')).toEqual(['q'])
})

test('a folder that is moved onto a path with a rule is under both limits', () => {
  const { make, move, allow, allowed } = disk()
  for (const name of ['a', 'b']) make(name)
  allow('a', ['p', 'q'])
  allow('b', ['q', 'r'])
  move('b', 'c')
  move('a', 'b')
  expect([allowed('b'), allowed('c')]).toEqual([['q'], ['q', 'r']])
})

test('a rule that 0.1.0 saved follows its folder once surveyed, and through a link even if it moved before that', () => {
  const { store, at, make, move, allowed } = disk()
  const policy = { allow: [{ provider: 'p' }] }
  for (const name of ['a', 'linked']) {
    make(name)
    store.write((tx) => append(tx, folderSubject(at(name)), 'policy', { set: policy, policy, changed: {} }))
  }
  move('linked', 'target')
  symlinkSync(at('target'), at('linked'))
  surveyFolders(store)
  move('a', 'b')
  expect([allowed('b'), allowed('target')]).toEqual([['p'], ['p']])
})

test.each([
  ['has just changed', 0],
  ['has been at rest', 5000],
])('what is remembered of a disk that %s is what a new process would read', async (_when, age) => {
  const { store, at, make, move, allow } = disk()
  const now = Date.now
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + age)
  onTestFinished(() => clock.mockRestore())
  let run = 0
  const name = (path) => `${run}/${path}`
  const file = (folder, extension = 'yaml') => at(name(`${folder}/.dsh/model-policy.${extension}`))
  const write = (folder, text, extension?) => {
    make(name(`${folder}/.dsh`))
    writeFileSync(file(folder, extension), text)
    utimesSync(file(folder, extension), 1, 1)
  }
  const changes = {
    edit: (folder, provider) => write(folder, `allow: [${provider}]`),
    misspell: (folder) => write(folder, 'alow:  [p]'),
    second: (folder) => write(folder, '', 'yml'),
    remove: (folder) => rmSync(file(folder), { force: true }),
    save: (folder, provider) => allow(name(folder), [provider]),
    replace: (folder) => (move(name(folder), name(randomUUID())), make(name('a/b'))),
    worktree: (folder) => writeFileSync(at(name(`${folder}/.git`)), `gitdir: ${at(name('c/.git/worktrees/gone'))}`),
  }
  const step = fc.tuple(...[Object.keys(changes), ['a', 'a/b'], PROVIDERS].map((some) => fc.constantFrom(...some)))
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 8 }), async (steps) => {
    run++
    for (const folder of ['a/b', 'c']) make(name(folder))
    allow(name('c'), ['r'])
    const read = (from) =>
      from.read((tx) => readLayers(tx, { key: { id: 's', createdAt: 1, workspace: at(name('a/b')) } }))
    for (const [change, folder, provider] of steps) {
      // The clock above cannot move the disk's own, which ticks every few milliseconds.
      if (age > 0) await sleep(12)
      changes[change](folder, provider)
      const layers = read(store)
      const other = new Store(store.options)
      expect(layers).toEqual(read(other))
      other.close()
      const own = layers.find(
        ({ origin }) => origin?.kind === 'file' && origin.path === file(folder) && !origin.earlier,
      )
      if (change === 'edit' && !own?.error) expect(own.policy.allow).toEqual([{ provider }])
      if (change === 'misspell') expect(own.error).toBeDefined()
    }
  })
  await fc.assert(property, { ...SEEDED, numRuns: 25 })
})
