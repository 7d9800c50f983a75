import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { home, ROLES, TIERS } from '../harness/index.ts'

test('what export prints, apply makes of another store in one save, clearing what the file lacks', async () => {
  const [from, to] = [await home(), await home()]
  const set = { tiers: JSON.stringify(TIERS), roles: JSON.stringify(ROLES), allow: 'acme, zeta/big low|high' }
  for (const [field, value] of Object.entries(set)) await from.cli('set', field, value)
  const { stdout: exported } = await from.cli('export')
  expect(exported).toContain('allow:\n  - acme\n  - zeta/big low|high\n')
  writeFileSync(join(to.folder, 'policy.yaml'), exported.replaceAll('\n', '\r\n'))
  await to.cli('set', 'followParent', 'on')
  const saves = () => to.sql('SELECT * FROM policy_history').length

  expect((await to.cli('apply', 'policy.yaml', '--dry-run')).stdout).toMatch(
    /Would change[^]*followParent: true → \(not set\)/,
  )
  expect(saves()).toBe(1)
  expect((await to.cli('apply', 'policy.yaml')).stdout).toContain('Saved revision 2 of global')
  expect((await to.cli('apply', 'policy.yaml')).stdout).toContain('Nothing to change')
  expect([saves(), (await to.cli('export')).stdout]).toEqual([2, exported])
})

test('apply saves nothing from a file with a mistake, and keeps to the scope that it is given', async () => {
  const dsh = await home()
  const apply = (text: string) => {
    writeFileSync(join(dsh.folder, 'policy.yaml'), text)
    return dsh.cli('apply', 'policy.yaml', '--workspace', dsh.project('project'))
  }
  expect((await apply('model: acme/big high\nexempt: on')).code).toBe(0)
  for (const mistake of ['modle: acme/mid', 'model: auto', 'prices: []', 'allow: [acme, acme/big]'])
    expect((await apply(`followParent: on\n${mistake}`)).code, mistake).toBe(2)
  expect((await dsh.cli('apply', 'missing.yaml')).stderr).toContain('missing.yaml: It cannot be read (ENOENT)')
  expect((await dsh.cli('export', '--workspace', 'project/')).stdout).toBe('model: acme/big high\nexempt: true\n')
  expect((await dsh.cli('export')).stdout.trim()).toBe('')
})
