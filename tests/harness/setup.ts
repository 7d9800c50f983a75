import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureBrowser, ensureSqliteShell } from './programs.ts'
import { buildTemplate } from './template.ts'

export default async function setup(project) {
  ensureSqliteShell()
  project.provide('browser', ensureBrowser())
  const { template, tarball, remove } = await buildTemplate()
  // To dismiss DSH's greeting takes each tab half a second.
  writeFileSync(join(template, 'settings.yaml'), 'ui-onboarding:\n  welcomeNoticeVersion: 2026-08-13.1\n')
  project.provide('template', template)
  project.provide('tarball', tarball)
  // The tests start DSH and the CLI some hundreds of times.
  process.env.NODE_COMPILE_CACHE = join(template, '../compiled')
  return remove
}
