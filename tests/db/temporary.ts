import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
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
