import { expect, test } from 'vitest'
import { GLOBAL, route, textOf } from '../harness/index.ts'
import { expectScreenToBeTrue, refocus, screens } from './screen.ts'

const { composer, settings } = screens()

test('the composer says that a file is waiting, and trusts what it showed', async () => {
  const { dsh, tab } = await composer()
  const path = dsh.policyFile('project', 'model: zeta/big high\nsubagents: zeta/cheap low')
  await refocus(tab)
  await tab.dock.getByRole('button', { name: 'Review' }).click()
  await textOf(tab.dock).toMatch(/Subagent model: Not set → .*cheap/)
  dsh.policyFile('project', 'model: acme/big low')
  await tab.dock.getByRole('button', { name: 'Trust' }).click()
  await textOf(tab.picker).toBe('bigHigh')
  await textOf(tab.dock).toContain('waiting to be trusted')
  await expectScreenToBeTrue(dsh, tab)
  expect(dsh.reached()).toEqual(['zeta'])

  dsh.policyFile('project', '\nmodle: acme/big')
  await refocus(tab)
  await textOf(tab.dock).toContain(`${path}:2`)
})

test("the page shows a file's values as read-only, and says when an edit will have no effect", async () => {
  const { dsh, tab, workspace, policy } = await settings(undefined, {
    env: { DSH_MODEL_POLICY: 'subagents: zeta/big low' },
  })
  await textOf(tab.settings).toContain('From DSH_MODEL_POLICY, read-only here')
  await dsh.save(GLOBAL, { subagents: route('acme/small low'), allow: [{ provider: 'zeta' }] })
  await refocus(tab)
  await textOf(tab.settings).toContain('No effect while DSH runs with DSH_MODEL_POLICY')

  dsh.policyFile('project', 'allow: [acme, zeta]\nfollowParent: on')
  await tab.choose('Applies to', /project/)
  await textOf(tab.settings).toContain('From project/.dsh/model-policy.yaml, read-only here')
  await tab.button('Review').click()
  await tab.button('Trust').click()
  await textOf(tab.settings).not.toContain('Trusting')
  expect(dsh.sql('SELECT workspace FROM trusts')).toEqual([{ workspace: workspace.path }])

  await tab.openSettings('Limits')
  await tab.settings.getByRole('switch').click()
  await tab.save()
  expect(await policy(workspace.scope)).toEqual({ exempt: true })
  expect(await (await dsh.session()).routeOf()).toBe('acme/stale')
})
