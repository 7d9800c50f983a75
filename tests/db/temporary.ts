import { copyFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { sharedTarget } from '../../src/db/layers.ts'
import { savePolicy } from '../../src/db/policies.ts'
import { Store } from '../../src/db/store.ts'

/** A store in a folder of this test's own. It is not opened yet. */
export function temporaryStore() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'dsh-policy-store-')))
  const store = new Store({ path: join(folder, 'model-policy', 'policy.sqlite') })
  onTestFinished(() => {
    store.close()
    rmSync(folder, { recursive: true })
  })
  return { store, folder, path: store.path }
}

export const save = (store, scope, set, more = {}) =>
  store.write((tx) => savePolicy(tx, sharedTarget(scope), { requestId: crypto.randomUUID(), scope, set, ...more }))

/** A copy of the store that a release wrote, in this format. */
export function storeOfFormat(format: number) {
  const made = temporaryStore()
  mkdirSync(dirname(made.path))
  copyFileSync(new URL(`../fixtures/store-format-${format}.sqlite`, import.meta.url), made.path)
  return made
}
