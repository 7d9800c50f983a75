import { randomUUID } from 'node:crypto'
import { expect } from 'vitest'
import type { Look, Tab } from '../harness/browser.ts'
import { boot, type Dsh, Session, sharedBrowser, spawn, textOf } from '../harness/index.ts'

/** Opens tabs on a new DSH. Call it once for each test file. */
export function screens() {
  const open = sharedBrowser()

  async function composer(options?, look?: Look) {
    const dsh = await boot(options)
    const session = await dsh.session()
    const tab = await open(dsh.process.url, look)
    await textOf(tab.control).toContain('stale')
    return { dsh, session, tab, page: tab.page }
  }

  async function settings(name?: string, options?) {
    const dsh = await boot(options)
    const workspace = await dsh.workspace()
    const tab = await open(dsh.process.url)
    await tab.control.waitFor()
    await tab.openSettings(name)
    const policy = async (scope: object = { kind: 'global' }) => (await dsh.value('view', { scope })).policy
    return { dsh, workspace, tab, page: tab.page, policy }
  }

  return { open, composer, settings }
}

/** Tells the page that it may be out of date, as returning to its tab does. */
export const refocus = (tab: Tab) => tab.page.evaluate(() => dispatchEvent(new Event('focus')))

/** The session that the tab shows. */
export async function sessionOn(dsh: Dsh, tab: Tab): Promise<Session> {
  const asked = tab.page.waitForRequest('**/modelPolicy/explain')
  await refocus(tab)
  return new Session(dsh, (await asked).postDataJSON().payload.args.request.sessionId)
}

const plain = (text) => text?.toLowerCase().replaceAll(/sub:|default|[\s·]/g, '')
const named = ({ model, effort, reasoningEffort = effort }) => plain(model + (reasoningEffort ?? ''))

/**
 * Sends a prompt that delegates, and checks that what DSH's picker, its preset chip and "Sub:" showed is what reached
 * the provider. The page is first given time to agree with the service, and no reload.
 */
export async function expectScreenToBeTrue(dsh: Dsh, tab: Tab, story = ''): Promise<void> {
  const chip = tab.page.getByRole('button', { name: /^(Standard|Minimal) mode/ })
  const read = async () => ({
    picker: plain(await tab.picker.textContent()),
    sub: plain(await tab.control.textContent()),
    preset: (await chip.count()) > 0 ? plain(await chip.textContent()).replace('mode', '') : undefined,
  })
  const agrees = async () => {
    const { next, subagents, preset, route } = await (await sessionOn(dsh, tab)).explain()
    return [await read(), { picker: named(next?.route ?? route), sub: named(subagents.route), preset }]
  }
  await expect
    .poll(agrees, { message: story })
    .toSatisfy(([shown, known]) => JSON.stringify(shown) === JSON.stringify(known))

  const shown = await read()
  const [root, child] = [randomUUID(), randomUUID()]
  await tab.send(dsh.provider.script(root, spawn(dsh.provider.script(child))))
  await expect.poll(() => dsh.provider.turns(root).length).toBeGreaterThan(1)
  await dsh.quiet()
  const [[ofRoot], [ofChild]] = [root, child].map(dsh.provider.turns)
  const minimal = !ofRoot.tools.includes('subagent')
  expect(shown, story).toEqual({
    picker: named(ofRoot),
    sub: minimal ? shown.sub : named(ofChild),
    preset: shown.preset && (minimal ? 'minimal' : 'standard'),
  })
}
