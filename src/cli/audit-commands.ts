import { setTimeout as sleep } from 'node:timers/promises'
import { type Command, Option } from 'commander'
import { countCallsBefore, pruneCalls } from '../db/calls.ts'
import { canonicalFolder } from '../db/folders/paths.ts'
import { type Rows, select, selectRequests } from '../db/select.ts'
import { sessionNamed } from '../db/sessions.ts'
import { type Format, progressOf, say, sayJson, sayRows } from './output.ts'
import { typedPath, withStore } from './place.ts'
import { parseCount, parseMoment } from './values.ts'

const TABLE_ROWS = 50
const TABLE_COLUMNS = new Set(
  'at session_id purpose provider model effort source input_tokens output_tokens cost outcome'.split(' '),
)

/** Leaves the lock free between batches, for a DSH that is running. */
const PRUNE_PAUSE_MS = 10

const formatted = (command: Command) =>
  command.option('--json', 'print JSON').addOption(new Option('--csv', 'print CSV').conflicts('json'))

function narrow({ columns, rows }: Rows): Rows {
  const shown = <T>(cells: T[]) => cells.filter((_cell, index) => TABLE_COLUMNS.has(columns[index] ?? ''))
  return { columns: shown(columns), rows: Iterator.from(rows).map(shown) }
}

interface AuditOptions extends Format {
  session?: string
  workspace?: string
  since?: number
  limit?: number
}

export function addAuditCommands(program: Command): void {
  formatted(program.command('audit').description('list model calls, oldest first'))
    .option('--session <id>', 'one subagent, or a root with all its subagents')
    .option('--workspace <path>', 'one folder and those below it')
    .option('--since <when>', 'an age (12h, 30d, 4w) or a date (YYYY-MM-DD)', parseMoment)
    .option('--limit <n>', `only the newest n (a table shows ${TABLE_ROWS}; JSON and CSV, all)`, parseCount)
    .action((options: AuditOptions, command: Command) =>
      withStore(command, (store) => {
        const { session } = options
        const sessionId = session === undefined ? undefined : store.read((tx) => sessionNamed(tx, session)).id
        const exported = options.json ?? options.csv
        const rows = selectRequests(store.path, {
          sessionId,
          workspace: options.workspace === undefined ? undefined : canonicalFolder(typedPath(options.workspace)),
          since: options.since,
          limit: options.limit ?? (exported ? undefined : TABLE_ROWS),
        })
        return sayRows(exported ? rows : narrow(rows), options)
      }),
    )

  formatted(program.command('sql').description('run one read-only query'))
    .argument(
      '<query>',
      'over the views bindings, binding_history, policy_history, creations, rebinds, trusts and requests',
    )
    .action((query: string, options: Format, command: Command) =>
      withStore(command, (store) => sayRows(select(store.path, query), options)),
    )

  program
    .command('prune')
    .description("delete old rows of the requests view; policies, bindings and Activity's totals stay")
    .requiredOption('--before <when>', 'an age (90d) or a date (YYYY-MM-DD)', parseMoment)
    .option('--dry-run', 'only count them')
    .option('--json', 'print JSON')
    .action(({ before, dryRun, json }: { before: number; dryRun?: boolean; json?: boolean }, command: Command) =>
      withStore(command, async (store) => {
        const matched = store.read((tx) => countCallsBefore(tx, before))
        const progress = progressOf('Pruned')
        let deleted = 0
        for (let batch = dryRun ? 0 : matched; batch > 0; await sleep(PRUNE_PAUSE_MS)) {
          batch = await store.writeWhenFree((tx) => pruneCalls(tx, before))
          progress((deleted += batch), matched)
        }
        if (json) sayJson({ matched, deleted })
        else
          say(
            `${dryRun ? `Would delete ${matched}` : `Deleted ${deleted}`} call(s) made before ${new Date(before).toISOString()}.`,
          )
      }),
    )
}
