import { ensureBrowser, ensureSqliteShell } from './programs.ts'
import { buildTemplate } from './template.ts'

export default async function setup(project) {
  ensureSqliteShell()
  project.provide('browser', ensureBrowser())
  const { template, tarball, remove } = await buildTemplate()
  project.provide('template', template)
  project.provide('tarball', tarball)
  return remove
}
