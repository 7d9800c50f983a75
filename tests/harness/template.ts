import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { addPlugin, pack } from './install.ts'

/** Packs the plugin and installs it, once, into a home that every host then copies. */
export async function buildTemplate() {
  const folder = mkdtempSync(join(tmpdir(), 'dsh-policy-template-'))
  const template = join(folder, 'home')
  const tarball = await pack(folder)
  for (const profile of ['web', 'headless']) await addPlugin(template, profile, tarball)
  return { template, tarball, remove: () => rmSync(folder, { recursive: true, force: true }) }
}
