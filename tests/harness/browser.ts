import type { Browser, Locator, Page } from 'playwright-core'

export async function launch(executablePath: string): Promise<Browser> {
  // It is slow to load, and most test files open no browser.
  const { chromium } = await import('playwright-core')
  return chromium.launch({ executablePath, args: ['--disable-background-networking', '--disable-component-update'] })
}

export interface Look {
  locale?: 'en-US' | 'zh-CN'
  colorScheme?: 'light' | 'dark'
  width?: number
  height?: number
}

/** One browser tab on DSH, with what a user does there. */
export class Tab {
  readonly page: Page
  /** Uncaught errors of the page. */
  readonly errors: Error[] = []

  constructor(page: Page) {
    this.page = page
    page.on('pageerror', (error) => this.errors.push(error))
  }

  static async open(browser: Browser, url: string, look: Look = {}): Promise<Tab> {
    const { locale = 'en-US', colorScheme = 'light', width = 1280, height = 860 } = look
    const context = await browser.newContext({ locale, colorScheme, viewport: { width, height } })
    const tab = new Tab(await context.newPage())
    const { page } = tab
    page.setDefaultTimeout(20_000)
    // DSH greets a new home with a notice.
    await page.addLocatorHandler(page.getByRole('button', { name: /^(Continue|继续)$/ }), (button) => button.click())
    await page.goto(url)
    return tab
  }

  /** Our control in the composer. */
  get control(): Locator {
    return this.page.locator('.mp-trigger')
  }

  get panel(): Locator {
    return this.page.locator('.mp-panel')
  }

  /** DSH's own model picker. */
  get picker(): Locator {
    return this.page.getByRole('button', { name: /^(Select model|选择模型)/ })
  }

  get settings(): Locator {
    return this.page.locator('.mp-page')
  }

  button(name: string | RegExp): Locator {
    return this.page.locator('.mp-page, .mp-panel').getByRole('button', { name, exact: true })
  }

  async openSettings(tab?: string): Promise<void> {
    if (!(await this.settings.isVisible())) {
      await this.page.locator('[data-slot="settings.trigger"]').click()
      await this.page.getByRole('button', { name: /^(Model policy|模型策略)$/ }).click()
    }
    if (tab) await this.page.getByRole('tab', { name: tab }).click()
  }

  /** Opens one of our selects, searches if asked, and takes the option. */
  async choose(select: string, option: string | RegExp, search?: string): Promise<void> {
    await this.button(select).click()
    if (search) await this.page.getByRole('searchbox').fill(search)
    await this.option(option).click()
  }

  /** An entry of the list that is open. */
  option(name: string | RegExp): Locator {
    return this.page.locator('.mp-list').getByRole('menuitem', { name }).first()
  }

  /** What stands above the composer. */
  get dock(): Locator {
    return this.page.locator('.mp-dock')
  }

  /** A pick in DSH's own picker: `pick('Model', 'cheap')`, `pick('Effort', 'High')`. */
  async pick(what: 'Model' | 'Effort', name: string): Promise<void> {
    await this.picker.click()
    await this.page.getByRole('menuitem', { name: new RegExp(`^${what}`) }).click()
    await this.page.getByRole('menuitemradio', { name }).first().click()
    // Once DSH has answered, its picker takes the focus back, which would close whatever was opened meanwhile.
    await this.picker.and(this.page.locator(':focus')).waitFor()
  }

  async openSubagent(): Promise<void> {
    await this.page.getByRole('button', { name: /\d (subagent|个子代理)/ }).click()
    await this.page.getByText('task', { exact: true }).last().click()
  }

  /** Types a slash command, as a user does. */
  async command(line: string): Promise<void> {
    const input = this.page.locator('textarea')
    await input.fill(`${line} `)
    await input.press('Enter')
    await this.page.waitForFunction(() => document.querySelector('textarea')!.value === '')
  }

  async newSession(): Promise<void> {
    await this.page
      .getByRole('button', { name: /New session|新建?会话/i })
      .first()
      .click()
  }

  async save(): Promise<void> {
    await this.button(/^(Save|保存)$/).click()
    await this.settings.getByText(/^(Saved|已保存)$/).waitFor()
  }

  async send(prompt: string): Promise<void> {
    await this.page.locator('textarea').fill(prompt)
    await this.page.keyboard.press('Enter')
  }

  /** The next call of a Remote method reaches DSH, but its reply is lost. Resolves to the request. */
  async loseReply(method: string) {
    const sent = Promise.withResolvers<object>()
    await this.page.route(
      `**/api/modelPolicy/${method}`,
      async (route) => {
        await route.fetch()
        await route.abort()
        sent.resolve(route.request().postDataJSON().payload.args.request)
      },
      { times: 1 },
    )
    return { sent: sent.promise }
  }
}
