import { launch, Tab } from '../../tests/harness/browser.ts'
import { type Dsh, GLOBAL } from '../../tests/harness/dsh.ts'
import { ensureBrowser } from '../../tests/harness/programs.ts'
import { timeClick } from './growth.ts'
import { compare, heading, report, timed } from './measure.ts'

/** `hosts` have a few models, and then 500 more. */
export async function benchCatalog(hosts: Dsh[]): Promise<void> {
  heading('As the catalog grows', '10 models', '510 models')
  const save = (dsh: Dsh) => (round) => timed(() => dsh.save(GLOBAL, { followParent: round % 2 === 0 }))
  report('Remote: `view`, then `save`', await compare(50, hosts.map(save)))

  const browser = await launch(ensureBrowser())
  const tabs = await Promise.all(hosts.map((dsh) => Tab.open(browser, dsh.process.url)))
  for (const tab of tabs) await tab.openSettings()
  const open = async (tab: Tab) => {
    const elapsed = await timeClick(tab.button('Model'), '.mp-option')
    await tab.page.getByRole('searchbox').press('Escape')
    return elapsed
  }
  report(
    'Chromium: opening the route picker',
    await compare(
      20,
      tabs.map((tab) => () => open(tab)),
    ),
  )
  await browser.close()
}
