import { expect, test } from 'vitest'
import { A_CALL_COSTS_ONE, ask, GLOBAL, NO_CREDIT, route, textOf, tool } from '../harness/index.ts'
import { refocus, screens } from './screen.ts'

const { composer } = screens()

test('a chain made in the page takes an outage, and the composer says so until "Try now" works', async () => {
  const { dsh, tab, page } = await composer()
  await tab.openSettings('Fallbacks')
  await tab.choose('Add a chain', 'acme Every model')
  await tab.choose('Add to When acme is down', 'cheap')
  await tab.save()
  await page.keyboard.press('Escape')

  dsh.provider.down.set('acme', NO_CREDIT)
  await tab.send(dsh.provider.script('outage'))
  await textOf(tab.dock).toMatch(/cheap.* is standing in for .*stale.*out of credit.*tried again from/)
  expect([dsh.provider.routes('outage'), await tab.picker.textContent()]).toEqual([
    ['acme/stale', 'zeta/cheap low'],
    expect.stringContaining('stale'),
  ])
  await dsh.quiet()
  dsh.provider.down.clear()
  await tab.dock.getByRole('button', { name: 'Try now' }).click()
  await textOf(tab.dock).toBe('')
  await tab.send(dsh.provider.script('back'))
  await expect.poll(() => dsh.provider.routes('back')).toEqual(['acme/stale'])
})

test('a budget made in the page asks for a price, warns, stops the session, and is raised for it alone', async () => {
  const { dsh, session, tab, page } = await composer()
  await tab.openSettings('Budgets')
  await tab.button('Add a budget').click()
  await tab.choose('Period', 'Per session')
  await page.getByLabel('Cost').fill('$2,4')
  await tab.save()
  await page.keyboard.press('Escape')
  await textOf(tab.dock).toMatch(/This model has no price.*It is free/)

  await dsh.save(GLOBAL, { prices: A_CALL_COSTS_ONE })
  await tab.send('Hello')
  await textOf(tab.dock).toMatch(/A budget is nearly spent.*\$2\.00 of \$2\.40/)
  await textOf(tab.control).toContain('$2.00')
  await session.say('Again')
  await textOf(tab.dock).toContain('A budget is spent')
  expect(await session.routeOf()).toBeUndefined()
  await tab.dock.getByRole('button', { name: /^Raise to/ }).click()
  await textOf(tab.dock).not.toContain('A budget is spent')
  expect([await session.routeOf(), (await dsh.value('view', { scope: GLOBAL })).policy.budgets]).toEqual([
    'acme/stale',
    [{ per: 'session', cost: 2.4 }],
  ])
})

test('a specialist made in the page is asked, and Activity names it, finds it and opens it', async () => {
  const { dsh, session, tab } = await composer()
  await tab.openSettings('Roles')
  await tab.choose('Add a specialist', /^scout/)
  await tab.choose('Model (scout)', 'cheap')
  await tab.save()
  await dsh.save(GLOBAL, { prices: A_CALL_COSTS_ONE })
  const child = await session.delegate(ask('scout', dsh.provider.script('scouting')))
  await session.delegate(tool('subagent', { description: 'Check the docs', prompt: 'You are a senior reviewer' }))
  expect(dsh.provider.turns('scouting')[0]).toMatchObject({
    route: 'zeta/cheap low',
    tools: expect.not.arrayContaining(['bash']),
  })
  await child.save({ model: route('acme/small low') })
  await child.say('Again')

  await tab.openSettings('Activity')
  await tab.choose('Breakdown', 'By specialist')
  await textOf(tab.settings.getByRole('table', { name: 'Specialist' })).toContain('scout2220$2.00')
  await tab.settings.getByRole('searchbox').fill('nothing like it')
  await textOf(tab.settings).toContain('No match')
  await tab.settings.getByRole('searchbox').fill(' SHORT  summary')
  await tab.settings.locator('summary').click()
  await textOf(tab.settings.locator('.mp-tree')).toMatch(/Specialist scout.*\$1\.00.*\$1\.00.*Check the docs/)
  await tab.button('Open task').click()
  await refocus(tab)
  await textOf(tab.control).toContain('scout')
})

test('Activity does not offer to open an archived session, which DSH would close at once', async () => {
  const { dsh, session, tab } = await composer()
  await session.say('Hello')
  await tab.openSettings('Activity')
  await tab.settings.locator('summary').click()
  await tab.button(/^Open /).waitFor()
  await dsh.rpc.host('workspace.archiveSession', { sessionId: session.id })
  await expect.poll(() => tab.button(/^Open /).count()).toBe(0)
  await textOf(tab.settings.locator('.mp-tree')).toContain('A short summary')
})
