import { expect, test } from 'vitest'
import { GLOBAL, hold, oneShot, route, spawn, textOf, TIERS, tool } from '../harness/index.ts'
import { lock } from '../harness/sqlite.ts'
import { chance } from '../soak/random.ts'
import { expectScreenToBeTrue, refocus, screens, sessionOn } from './screen.ts'

const { composer } = screens()

async function restart(dsh, tab) {
  await dsh.quiet()
  await dsh.restartInPlace()
  await tab.page.reload()
  await tab.picker.waitFor()
}

async function chooseSub(tab, option) {
  await tab.control.click()
  await tab.choose('Subagent model', option)
  await textOf(tab.button('Subagent model')).toContain(option)
  await expect.poll(() => tab.button('Subagent model').isDisabled()).toBe(false)
  await tab.page.keyboard.press('Escape')
}

test.each([1, 2])(
  'after random picks, saves, new sessions, reloads and restarts the screen is true (seed %i)',
  async (seed) => {
    const { dsh, tab, page } = await composer()
    const { scope } = await dsh.workspace()
    const story = []
    const oneOf = (...items) => items[Math.floor(items.length * chance(seed, story.length, String(items[0])))]
    const actions = {
      pick: () => tab.pick('Model', oneOf('cheap', 'mid', 'small')),
      sub: () => chooseSub(tab, oneOf('cheap', 'mid', 'Same as parent')),
      default: () =>
        dsh.save(oneOf(GLOBAL, scope), { model: oneOf(route('zeta/cheap high'), route('acme/mid low'), null) }),
      'default sub': () => dsh.save(scope, { subagents: oneOf(route('acme/small high'), null) }),
      preset: () => dsh.save(scope, { preset: oneOf('minimal', null, null) }),
      'new session': () => tab.newSession().then(() => page.getByText('Into the Unknown').waitFor()),
      reload: () => page.reload(),
      restart: () => restart(dsh, tab),
    }
    for (let round = 0; round < 5; round++) {
      for (let step = 0; step < 4; step++) {
        story.push(oneOf(...Object.keys(actions), 'new session'))
        await actions[story.at(-1)]()
      }
      await expectScreenToBeTrue(dsh, tab, story.join(', '))
    }
  },
)

test('New Session shows a default preset, and picking the standard one is obeyed', async () => {
  const { dsh, tab, page } = await composer()
  await dsh.save(GLOBAL, { preset: 'minimal' })
  for (let round = 0; round < 3; round++) {
    await expectScreenToBeTrue(dsh, tab)
    await tab.newSession()
    await page.getByRole('button', { name: 'Minimal mode' }).waitFor()
  }
  await page.getByRole('button', { name: 'Minimal mode' }).click()
  await page.getByRole('menuitem', { name: /^Standard mode/ }).click()
  await expectScreenToBeTrue(dsh, tab)
  expect(dsh.provider.calls.at(-1)!.tools).toContain('subagent')
})

test("after a restart a blank session's picker shows its default, not the last passing pick", async () => {
  const { dsh, session, tab } = await composer()
  await dsh.save(GLOBAL, { model: route('zeta/cheap high') })
  await session.pick('acme/mid low')
  await session.say('Hello')
  await tab.newSession()
  await textOf(tab.picker).toBe('cheapHigh')
  for (let round = 0; round < 3; round++) {
    await restart(dsh, tab)
    await textOf(tab.picker).toBe('cheapHigh')
  }
  await expectScreenToBeTrue(dsh, tab)
})

test('a refused save does not look saved, after a reload either, and the next change does not save it', async () => {
  const { dsh, session, tab, page } = await composer()
  await tab.control.click()
  await tab.button('Subagent model').click()
  await dsh.withdraw('zeta', 'cheap')
  await tab.option('cheap').click()
  await textOf(tab.panel.getByRole('alert')).toContain('Its provider does not list cheap')
  await textOf(tab.button('Subagent model')).toBe('Same as parent')
  await page.reload()
  await tab.control.click()
  await textOf(tab.button('Subagent model')).toBe('Same as parent')
  await tab.choose('Follow the parent', /^On/)
  await expect.poll(async () => (await session.explain()).layers[0].policy).toEqual({ followParent: true })
})

test('in the middle of a turn, "Sub:" names what the next subagent of that turn gets', async () => {
  const { dsh, session, tab } = await composer()
  await session.save({ model: route('acme/mid low') })
  const pause = hold(spawn(dsh.provider.script('child')))
  await tab.send(dsh.provider.script('root', pause.step))
  await pause.reached
  await tab.pick('Model', 'cheap')
  await expect.poll(async () => (await session.explain()).next?.route?.model).toBe('cheap')
  await Promise.all([tab.page.waitForResponse('**/modelPolicy/explain'), refocus(tab)])
  await textOf(tab.control).toBe('Sub: mid · Low')
  pause.release()
  await dsh.quiet()
  expect(dsh.provider.routes('child')).toEqual(['acme/mid low'])
  await expectScreenToBeTrue(dsh, tab)
})

test('"Make this the default" saves what was chosen and no more, says where it is overridden, and can be undone', async () => {
  const { dsh, tab } = await composer()
  const { scope } = await dsh.workspace()
  const policy = async () => (await dsh.value('view', { scope: GLOBAL })).policy
  await dsh.save(scope, { subagents: route('acme/small low') })
  await tab.control.click()
  await textOf(tab.panel).toContain('Nothing was chosen')
  expect(await tab.button('Everywhere').isDisabled()).toBe(true)
  await tab.choose('Subagent model', 'cheap')
  await textOf(tab.panel).toContain('Make this the defaultSubagent model: cheap · Low')

  await tab.button('Everywhere').click()
  await textOf(tab.panel).toContain('workspace project has its own. Subagent model: small · Low')
  expect([await policy(), await tab.button('Everywhere').locator('svg').count()]).toEqual([
    { subagents: route('zeta/cheap low') },
    0,
  ])
  await tab.button('Undo').click()
  await expect.poll(policy).toEqual({})
})

test('a pick that is made the default for this workspace starts no other', async () => {
  const { dsh, tab } = await composer()
  await tab.pick('Model', 'cheap')
  await tab.pick('Effort', 'High')
  await tab.control.click()
  await textOf(tab.panel).toContain('Model: cheap · High')
  await tab.button('This workspace').click()
  await tab.button('Undo').waitFor()
  expect([await (await dsh.session()).routeOf(), await (await dsh.session('other')).routeOf()]).toEqual([
    'zeta/cheap high',
    'acme/stale',
  ])
})

test('the "Sub:" choice moves with a blank session to another workspace, and a branch is offered it', async () => {
  const { dsh, tab, page } = await composer()
  await dsh.workspace('other')
  await chooseSub(tab, 'cheap')
  await page.getByRole('button', { name: /Choose workspace/i }).click()
  await page.getByRole('menuitem', { name: 'other' }).click()
  await expect.poll(async () => (await (await sessionOn(dsh, tab)).explain()).workspace).toBe(dsh.project('other'))
  await textOf(tab.control).toBe('Sub: cheap · Low')
  await expectScreenToBeTrue(dsh, tab)

  await page
    .getByRole('button', { name: /Branch into/i })
    .last()
    .click()
  await textOf(tab.dock).toContain('Subagent model: cheap · Low')
  await textOf(tab.control).toBe('Sub: stale')
  await tab.dock.getByRole('button', { name: 'Use them here' }).click()
  await textOf(tab.control).toBe('Sub: cheap · Low')
  await textOf(tab.dock).toBe('')
})

test.each(['blank', 'working'])(
  'changing only the effort while a %s session plans leaves its working model alone',
  async (kind) => {
    const { dsh, session, tab } = await composer()
    await dsh.approvePlans()
    await dsh.save(GLOBAL, { planMode: route('zeta/cheap low') })
    if (kind === 'working') await session.say('Hello')
    await session.command('/plan')
    await textOf(tab.picker).toBe('cheapLow')
    await tab.pick('Effort', 'High')
    await textOf(tab.picker).toBe('cheapHigh')
    await session.say(dsh.provider.script('planned', tool('exit_plan_mode', { plan: '# Plan' })))
    expect(dsh.provider.routes('planned')).toEqual(['zeta/cheap high', 'acme/stale'])
  },
)

test('picking the model in use keeps its effort, and under Auto no route is promised to subagents', async () => {
  const { dsh, session, tab } = await composer()
  await dsh.save(GLOBAL, { tiers: TIERS })
  await session.pick('zeta/cheap high')
  await tab.control.click()
  await textOf(tab.button('This session')).toContain('High')
  await tab.choose('This session', /^cheap/)
  await expect.poll(async () => (await session.explain()).layers[0].policy).toEqual({ model: route('zeta/cheap high') })
  await tab.choose('This session', 'Auto · Balance')
  await textOf(tab.control).toBe('Sub: Same as parentMain: Auto')
})

test('a subagent that cannot follow is not offered to, and one that has followed can go back to its original model', async () => {
  const { dsh, session, tab, page } = await composer()
  await session.save({ followParent: true })
  const child = await session.delegate(spawn('A task'))
  await session.pick('zeta/cheap high')
  await child.say('Go on')
  await tab.openSubagent()
  await tab.control.click()
  await tab.button('Change…').click()
  await expect.poll(() => tab.button('This session').and(page.locator(':focus')).count()).toBe(1)
  await tab.button('Follow the parent').waitFor()
  await tab.choose('This session', 'Use its original model stale')
  await textOf(tab.panel).toContain('it cannot follow its parent')
  expect([await tab.button('Follow the parent').count(), await child.routeOf(), dsh.reached()]).toEqual([
    0,
    'acme/stale',
    ['acme', 'zeta'],
  ])
})

test.each([1280, 375])("at %i px a one-shot subagent's page shows its model and why", async (width) => {
  const { session, tab, page } = await composer()
  await session.save({ subagents: route('zeta/cheap high') })
  await session.delegate(oneShot('A task'))
  await tab.openSubagent()
  await page.setViewportSize({ width, height: 700 })
  const line = page.locator('.mp-subagent-line')
  await textOf(line).toMatch(/cheap · Highzeta.*The subagent model when it was created/)
  // From 0.2.2 the title and its actions are masked.
  await page.addStyleTag({ content: 'header [class*="titleCluster"] { clip-path: inset(0) }' })
  const inView = () =>
    line.evaluate((element) =>
      [...element.children].every((part) => {
        const { left, right, top, bottom } = part.getBoundingClientRect()
        return (
          left >= 0 && right <= innerWidth && part.contains(document.elementFromPoint(right - 2, (top + bottom) / 2))
        )
      }),
    )
  await expect.poll(inView).toBe(true)
})

test("the composer's panel hides the chat behind it, though newer themes make DSH's menus translucent", async () => {
  const { tab, page } = await composer()
  await page.addStyleTag({ content: '* { --dsw-specific-menu: rgb(255 255 255 / 50%) !important }' })
  await tab.control.click()
  const fill = await page
    .locator('.mp-popover:popover-open')
    .evaluate((panel) => getComputedStyle(panel).backgroundColor)
  expect(fill).toMatch(/^rgb\(/)
})

test('/policy answers in a new session, in full, takes the names on screen, and is never sent to a subagent', async () => {
  const { dsh, session, tab } = await composer()
  const policy = async () => (await session.explain()).layers[0].policy
  await tab.command('/policy chaep')
  await textOf(tab.dock).toContain('There is no model "chaep"')
  await tab.command('/policy cheap · High')
  await textOf(tab.dock).toMatch(/^Saved.*New subagents: cheap · High \(zeta\)/)
  await tab.command('/policy Follow the parent On')
  await expect.poll(policy).toEqual({ subagents: route('zeta/cheap high'), followParent: true })
  await tab.command('/policy reset follow')
  await expect.poll(policy).toEqual({ subagents: route('zeta/cheap high') })

  await session.delegate(spawn('A task'))
  await tab.pick('Model', 'mid')
  await tab.command('/policy sub')
  await textOf(tab.dock).toMatch(/^Model policyNext turn: mid/)

  await tab.openSubagent()
  await textOf(tab.control).toBe('cheap · High')
  const calls = dsh.provider.calls.length
  await tab.command('/policy')
  await textOf(tab.dock).toContain('Next turn: cheap · High')
  await tab.command('/policy small')
  await textOf(tab.dock).toContain('only shows its model')
  await dsh.quiet()
  expect(dsh.provider.calls).toHaveLength(calls)
})

test('on a Chinese page, errors are in Chinese and name no field of the API', async () => {
  const { dsh, tab } = await composer({}, { locale: 'zh-CN' })
  await dsh.save(GLOBAL, { allowSubagents: [{ provider: 'zeta' }] })
  await tab.command('/policy 与父代理相同')
  await textOf(tab.dock).toContain('stale（acme） 不在子代理的限制（全局设置）之内')
  const release = await lock(dsh.storePath)
  await tab.control.click()
  await textOf(tab.panel).toContain('被另一个进程锁定')
  const text = (await tab.panel.innerText()).replace(dsh.storePath, '')
  await release()
  expect(new Set(text.match(/[a-z]+/gi))).toEqual(new Set(['stale', 'acme', 'zeta', 'DSH']))
})

test('a failed poll leaves an open list open', async () => {
  const { session, tab, page } = await composer()
  await tab.control.click()
  await tab.button('Subagent model').click()
  await page.route('**/modelPolicy/explain', (request) => request.abort())
  await refocus(tab)
  await textOf(tab.panel).toContain('DSH did not answer')
  await page.unrouteAll()
  await tab.option('cheap').click()
  await expect.poll(async () => (await session.explain()).subagents!.route!.model).toBe('cheap')
})
