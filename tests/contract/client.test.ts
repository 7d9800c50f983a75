import { join } from 'node:path'
import { Rolldown } from 'tsdown'
import { expect, test } from 'vitest'
import { boot, GLOBAL, ROLES, sharedBrowser, textOf } from '../harness/index.ts'

const open = sharedBrowser()

test('on React 19 and the newer client services, the composer saves and a new planner is opened', async () => {
  const dsh = await boot()
  await dsh.save(GLOBAL, { roles: ROLES })
  const [workspace, session] = [await dsh.workspace(), await dsh.session()]
  const { output } = await Rolldown.build({
    input: join(import.meta.dirname, 'stand-in/page.mjs'),
    resolve: { alias: { react: 'react-19', 'react-dom': 'react-dom-19' } },
    output: { format: 'iife' },
    write: false,
  })
  const tab = await open(dsh.process.url)
  const { page } = tab
  await page.route('**/stand-in', (request) =>
    request.fulfill({ contentType: 'text/html', body: '<!doctype html><body></body>' }),
  )
  await page.goto(new URL('/stand-in', dsh.process.url).href)
  const complaints = []
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()))
  await page.addScriptTag({ content: output[0].code })
  await page.evaluate((shown) => window.standIn(shown), { sessionId: session.id, workspace })
  await page.addScriptTag({ path: join(dsh.home, 'profiles/web/node_modules/dsh-model-policy/lib/client.js') })

  await tab.control.click()
  await tab.panel.getByRole('button', { name: 'Subagent model' }).click()
  await tab.option('cheap').click()
  await textOf(tab.control).toBe('Sub: cheap · Low')
  await page.keyboard.press('Escape')

  await tab.openSettings('Roles')
  await textOf(tab.settings).toContain(workspace.path)
  await tab.button('Create session').click()
  await expect
    .poll(async () => dsh.sql(`SELECT state FROM creations WHERE session_id = '${await page.title()}'`))
    .toEqual([{ state: 'attached' }])
  expect(complaints).toEqual([])
})
