import { readFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { expect, test } from 'vitest'
import { boot, spawn } from '../harness/index.ts'
import { ROOT, run } from '../harness/install.ts'

test('every dsh-model-policy and sqlite3 command in the manual runs', async () => {
  const dsh = await boot()
  const root = await dsh.session()
  await root.delegate(spawn('A task'))
  const { path: backup } = JSON.parse((await dsh.cli('backup', '--json')).stdout)
  await dsh.stop()
  const pages = ['audit', 'cli', 'projects', 'storage'].map((page) =>
    readFileSync(join(ROOT, `docs/${page}.md`), 'utf8'),
  )
  const commands = pages.join('\n').match(/^(dsh-model-policy|sqlite3) .*/gm)!
  const PATH = join(dsh.home, 'profiles/web/node_modules/.bin') + delimiter + process.env.PATH

  expect(commands.length).toBeGreaterThan(15)
  for (const command of commands) {
    const line = command.replace('SESSION_ID', root.id).replace('BACKUP_FILE', backup)
    const { stdout } = await run('sh', ['-c', line], { env: { ...dsh.env, PATH }, cwd: dsh.project('project') })
    expect(stdout, command).not.toBe('')
  }
})
