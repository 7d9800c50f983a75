import { existsSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { type Command, Option } from 'commander'
import { backUp, restore, setAside, timestamp } from '../db/files.ts'
import { checkNode, checkProfiles, checkStore } from './checks.ts'
import { note, progressOf, say, sayJson, sayTable } from './output.ts'
import { home, pathOf, typedPath, withStore } from './place.ts'

const backupFolder = (path: string) => join(dirname(path), 'backups')

function sayWaysOut(path: string): void {
  const folder = backupFolder(path)
  const newest = existsSync(folder) ? readdirSync(folder).findLast((name) => name.endsWith('.sqlite')) : undefined
  say(
    '',
    'If the file is damaged or not ours, stop DSH and run one of these. Both keep the file, under a new name.',
    `  doctor --restore ${newest ? join(folder, newest) : '<backup>'}`,
    '  doctor --set-aside    starts empty: every policy and limit must be set again',
  )
}

interface DoctorOptions {
  restore?: string
  setAside?: boolean
  json?: boolean
}

export function addStoreCommands(program: Command): void {
  program
    .command('backup')
    .description('copy the store safely, even while DSH runs')
    .argument('[file]', 'a new file; by default one in the backups folder beside the store', typedPath)
    .option('--json', 'print JSON')
    .action((file: string | undefined, { json }: { json?: boolean }, command: Command) =>
      withStore(command, async (store) => {
        const path = file ?? join(backupFolder(store.path), `policy-${timestamp()}.sqlite`)
        await backUp(store.path, path, progressOf('Copied'))
        if (json) sayJson({ path })
        else say(`Backed up to ${path}`)
      }),
    )

  program
    .command('doctor')
    .description('check Node, the store, its rules and the profiles; recover from a damaged store')
    .option('--restore <backup>', 'set the store aside, and put this backup in its place', typedPath)
    .addOption(new Option('--set-aside', 'rename the store, so that an empty one is started').conflicts('restore'))
    .option('--json', 'print JSON')
    .action(async (options: DoctorOptions, command: Command) => {
      const path = pathOf(command)
      const aside = options.restore
        ? await restore(path, options.restore, progressOf('Copied'))
        : options.setAside && setAside(path)
      if (aside) note(`The old store is kept as ${aside}`)

      const store = await checkStore(path)
      const checks = [checkNode(), ...store, ...checkProfiles(home())]
      if (checks.some(({ status }) => status === 'problem')) process.exitCode = 1
      if (options.json) return sayJson(checks)
      sayTable(
        ['check', 'status', 'detail'],
        checks.map(({ check, status, detail }) => [check, status, detail]),
      )
      if (store[0]?.status === 'problem') sayWaysOut(path)
    })
}
