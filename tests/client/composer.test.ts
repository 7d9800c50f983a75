import { expect, test } from 'vitest'
import { GLOBAL, hold, model, MODELS, ROLES, route, Session, spawn, textOf, TIERS } from '../harness/index.ts'
import { refocus, screens } from './screen.ts'

const { composer } = screens()

test('a user picks a subagent model and effort, and subagents run on it', async () => {
  const { dsh, tab, page } = await composer()
  await tab.control.click()
  await tab.choose('Subagent model', 'cheap', 'zeta che')
  await tab.choose('Subagent model: effort', 'High')
  await textOf(tab.control).toBe('Sub: cheap · High')
  await textOf(tab.panel).toContain('Set for this session')
  await page.keyboard.press('Escape')

  await tab.send(dsh.provider.script('root', spawn(dsh.provider.script('child'))))
  await expect.poll(() => dsh.provider.routes('child')).toEqual(['zeta/cheap high'])
  expect(dsh.provider.routes('root')).toEqual(['acme/stale'])

  // The subagent's own view: its real route and why, and a deliberate step before it can change.
  await dsh.quiet()
  await tab.openSubagent()
  await textOf(tab.control).toBe('cheap · High')
  await tab.control.click()
  await textOf(tab.panel).toContain('The subagent model when it was created')
  expect(await tab.button('This session').count()).toBe(0)
  await tab.button('Change…').click()
  await tab.choose('This session', 'mid')
  await textOf(tab.panel).toContain('Next turn')
  const [{ session_id: id, parent_id: parent }] = dsh.sql('SELECT * FROM bindings WHERE parent_id IS NOT NULL')
  expect(await new Session(dsh, id, new Session(dsh, parent)).routeOf()).toBe('acme/mid')
})

test("DSH's picker and preset chip show a new default with no reload, and the control follows the picker", async () => {
  const { dsh, tab, page } = await composer()
  await dsh.save(GLOBAL, { model: route('zeta/big high'), preset: 'code', allow: [{ provider: 'zeta' }] })
  await textOf(tab.picker).toBe('bigHigh')
  await page.getByRole('button', { name: 'PTC mode' }).waitFor()

  await tab.pick('Model', 'cheap')
  await textOf(tab.control).toBe('Sub: cheap · Low')
  await tab.control.click()
  await textOf(tab.panel).toContain('All calls: only zeta (global settings)')
  await tab.button('This workspace').click()
  const { scope } = await dsh.workspace()
  await expect.poll(async () => (await dsh.value('view', { scope })).policy).toEqual({ model: route('zeta/cheap low') })

  await tab.send('Hello')
  await page.getByText('Done.').waitFor()
  await tab.newSession()
  await page.getByRole('button', { name: 'PTC mode' }).waitFor()
  await textOf(tab.picker).toBe('cheapLow')
})

test('Auto and following are set from the composer, and the picker shows what Auto chose', async () => {
  const { dsh, session, tab, page } = await composer()
  await dsh.save(GLOBAL, { tiers: TIERS })
  await tab.control.click()
  await tab.choose('Follow the parent', /^On/)
  await expect.poll(async () => (await session.explain()).layers[0].policy).toEqual({ followParent: true })
  await tab.choose('This session', 'Auto · Balance')
  await textOf(tab.panel).toContain('DSH checks an image')
  await page.keyboard.press('Escape')
  await tab.send('Fix the typo')
  await textOf(tab.picker).toBe('smallLow')
  await textOf(tab.control).toContain('Main: Auto')
})

test('a planner says that it is one, has a way back from another pick, and does not take the place of a new session', async () => {
  const { dsh, tab } = await composer()
  await dsh.save(GLOBAL, { roles: ROLES })
  await tab.openSettings('Roles')
  await tab.button('Create session').click()
  await textOf(tab.control).toBe('Planner · Sub: cheap · Low')

  await tab.pick('Model', 'small')
  await textOf(tab.control).toBe('Planner · Switch the model back')
  await tab.control.click()
  await tab.button('Switch back').click()
  await textOf(tab.picker).toBe('bigHigh')
  await textOf(tab.control).toBe('Planner · Sub: cheap · Low')

  await tab.button('Start an ordinary session').click()
  await textOf(tab.control).toBe('Sub: small')
})

test('it works by keyboard alone, among 500 models', async () => {
  const many = Array.from({ length: 500 }, (_, index) => model(`vendor/model-${index}`))
  const { tab, page } = await composer({ models: { ...MODELS, many } })
  await tab.control.focus()
  await page.keyboard.press('Enter')
  await tab.button('Subagent model').waitFor()
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await page.getByRole('searchbox').waitFor()
  expect(await page.getByRole('menuitem').count()).toBeLessThan(200)
  await page.keyboard.type('MODEL-49')
  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('Enter')
  await textOf(tab.control).toBe('Sub: vendor/model-499')
  await textOf(page.locator(':focus')).toContain('vendor/model-499')
  await page.keyboard.press('Escape')
  await textOf(page.locator(':focus')).toBe('Sub: vendor/model-499')
})

test('in Chinese, dark and at 375 px, the panel and every settings tab fit the screen', async () => {
  const { dsh, session, tab, page } = await composer(
    {},
    { locale: 'zh-CN', colorScheme: 'dark', width: 375, height: 700 },
  )
  await dsh.save(GLOBAL, {
    tiers: TIERS,
    allow: [{ provider: 'acme' }],
    prices: [{ provider: 'acme', model: 'big', input: 1, output: 2 }],
  })
  await session.delegate(spawn('A task'))
  const outside = (root) =>
    root.evaluate(
      (element) =>
        [element, ...element.querySelectorAll('button, input, table')].filter((part) => {
          const { left, right } = part.getBoundingClientRect()
          return left < 0 || right > innerWidth
        }).length,
    )

  await tab.control.click()
  await textOf(tab.panel).toContain('子代理模型')
  expect(await outside(tab.panel)).toBe(0)
  const brightness = await tab.panel.evaluate((element) =>
    Number(/\d+/.exec(getComputedStyle(element).backgroundColor)),
  )
  expect(brightness).toBeLessThan(100)
  await page.keyboard.press('Escape')
  for (const name of ['默认值', '角色', '自动', '限制', '用量']) {
    await tab.openSettings(name)
    await tab.settings.locator('.mp-row').last().waitFor()
    expect([name, await outside(tab.settings), (await tab.settings.boundingBox())!.width > 280]).toEqual([
      name,
      0,
      true,
    ])
  }
})

test('at 375 px a refusal in the chat is readable', async () => {
  const { dsh, tab, page } = await composer({}, { width: 375 })
  await dsh.save(GLOBAL, { allow: [{ provider: 'zeta' }] })
  await tab.send('Hello')
  const message = page.locator('[class*="_turnErrorCopy"]')
  await textOf(message).toContain('acme/stale is outside')
  expect((await message.boundingBox())!.width).toBeGreaterThan(180)
  await textOf(tab.control).toBe("Can't run")
})

test('a late reply never lands on another session', async () => {
  const { session, tab, page } = await composer()
  await session.say('Hello')
  const release = Promise.withResolvers<void>()
  await page.route('**/api/modelPolicy/save', async (request) => (await release.promise, request.continue()))
  await tab.control.click()
  await tab.choose('Subagent model', 'cheap')
  await page.keyboard.press('Escape')
  await tab.newSession()
  await page.getByText('Into the Unknown').waitFor()
  release.resolve()
  await expect.poll(async () => (await session.explain()).subagents!.route!.model).toBe('cheap')

  await tab.control.click()
  await textOf(tab.button('Subagent model')).toBe('Same as parent')
  await textOf(tab.control).toBe('Sub: stale')
})

test("in a newer DSH's narrower composer, the control leaves DSH's picker its room", async () => {
  const { dsh, session, tab, page } = await composer({
    models: { ...MODELS, long: [model('deepseek-v4-flash-preview')] },
  })
  await dsh.save(GLOBAL, { tiers: TIERS, subagents: route('long/deepseek-v4-flash-preview high') })
  await session.save({ model: { auto: 'balance' } })
  await page.addStyleTag({ content: '* { --dsh-composer-card-max-width: 712px !important }' })
  await refocus(tab)
  await textOf(tab.control).toContain('Main: Auto')
  expect((await tab.control.boundingBox())!.width).toBeLessThan(712 - 480)
})

test("our styles are marked as ours, a queued message sits on the composer, and a Liveshare's viewer gets nothing", async () => {
  const { dsh, session, tab, page } = await composer()
  const owner = () =>
    [...document.querySelectorAll('style')].find((sheet) => sheet.textContent.includes('.mp-trigger'))?.dataset.plugin
  expect(await page.evaluate(owner)).toBe('dsh-model-policy')

  await dsh.save(GLOBAL, { fallbacks: [{ to: [route('zeta/cheap low')] }] })
  const held = hold()
  await session.send(dsh.provider.script('queueing', { status: 404 }, held.step))
  await held.reached
  await session.send('A queued message')
  await textOf(tab.dock).toContain('standing in')
  const [notice, queued] = await Promise.all(
    [tab.dock, page.getByText('A queued message')].map((shown) => shown.boundingBox()),
  )
  expect(notice!.y).toBeLessThan(queued!.y)
  held.release()

  await page.addInitScript('window.__DSH_LIVESHARE_VIEWER__ = {}')
  await page.reload()
  await tab.picker.waitFor()
  expect([await tab.control.count(), await page.evaluate(owner)]).toEqual([0, undefined])
})
