import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { chromium } from 'playwright-core'
import { ROOT } from './install.ts'

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path))
}

/** Installs Debian packages where that needs no password. */
function aptInstall(...packages: string[]): void {
  if (!onPath('apt-get') || process.getuid?.() !== 0) return
  execFileSync('apt-get', ['update', '-qq'], { stdio: 'inherit' })
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], { stdio: 'inherit' })
}

export function ensureSqliteShell(): void {
  if (!onPath('sqlite3', 'sqlite3.exe')) aptInstall('sqlite3')
  if (!onPath('sqlite3', 'sqlite3.exe')) throw new Error('The tests need the sqlite3 shell on PATH.')
}

const findBrowser = () =>
  [
    process.env.CHROMIUM,
    onPath('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path))

/** The browser named by `CHROMIUM`, or one that is installed, or else a new one. The shell takes least time for a tab. */
export function ensureBrowser(): string {
  if (!findBrowser()) aptInstall('chromium-headless-shell', 'fonts-liberation', 'fonts-noto-cjk')
  if (!findBrowser()) {
    const cli = join(ROOT, 'node_modules/playwright-core/cli.js')
    execFileSync(process.execPath, [cli, 'install', 'chromium'], { stdio: 'inherit' })
  }
  return findBrowser()!
}
