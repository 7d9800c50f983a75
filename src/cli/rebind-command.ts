import { randomUUID } from 'node:crypto'
import type { Command } from 'commander'
import { lastSeenOfHost } from '../db/conflicts.ts'
import { previewRebind, rebind } from '../db/rebind.ts'
import { api } from '../policy/api.ts'
import { parseInput } from '../policy/input.ts'
import { describeLimit } from '../policy/limits.ts'
import { formatRoute, parsePattern, parseRoute } from '../policy/notation.ts'
import { movesAnything, type RebindResult } from '../policy/rebind.ts'
import type { Route, RoutePattern } from '../policy/route.ts'
import { describeOrigin } from '../policy/scope.ts'
import { note, progressOf, say, sayJson } from './output.ts'
import { withStore } from './place.ts'
import { once } from './policy-commands.ts'
import { UNCHECKED } from './save.ts'

const ruleLines = (rules: RebindResult['rules']) =>
  rules.map(({ scope, fields }) => `  ${describeOrigin(scope)}: ${fields.join(', ')}`)

function sayRebind(result: RebindResult, to: Route, applied: boolean): void {
  const { subagents, roots, rules, stays = [], blocked, dedicated, hostDefault } = result
  say(
    `${applied ? 'Moved' : 'Would move'} ${subagents} subagent(s) and the rules of ${rules.length} scope(s)${roots ? `, and ${roots} root session(s)` : ''}.`,
    ...ruleLines(rules),
    ...stays.flatMap(({ limit, ...kept }) => [
      `${kept.subagents} subagent(s), ${kept.roots} root session(s) and ${kept.rules.length} rule(s) stay, ` +
        `because ${describeLimit(limit)} does not allow ${formatRoute(to)}.`,
      ...ruleLines(kept.rules),
    ]),
    ...(blocked
      ? [`These inherit a rule that moves, and do not allow ${formatRoute(to)}. Set their own:`, ...ruleLines(blocked)]
      : []),
    ...dedicated.map((id) => `Dedicated session ${id} is frozen on that route and must be created anew.`),
    ...(hostDefault
      ? [`DSH's own default stays on ${formatRoute(hostDefault)}. Pick another model in DSH, or set \`model\`.`]
      : []),
  )
}

interface Options {
  yes?: boolean
  json?: boolean
  requestId?: string
}

export function addRebindCommand(program: Command): void {
  program
    .command('rebind')
    .description('move every session and saved rule from one route to another; previews unless --yes')
    .argument('<from>', 'provider, provider/model or "provider/model effort"', parsePattern)
    .argument('<to...>', 'provider/model [effort]')
    .option('--yes', 'make the change')
    .addOption(once)
    .option('--json', 'print JSON')
    .action(
      (
        from: RoutePattern,
        words: string[],
        { yes = false, json, requestId = randomUUID() }: Options,
        command: Command,
      ) => {
        const request = parseInput(api.rebind.request, { requestId, from, to: parseRoute(words.join(' ')) })
        return withStore(command, async (store) => {
          const options = { facts: store.read(lastSeenOfHost), progress: progressOf('Checked') }
          const result = await (yes ? rebind : previewRebind)(store, request, options)
          if (json) sayJson(result)
          else sayRebind(result, request.to, yes)
          if (yes && (result.stays ?? result.blocked)) process.exitCode = 1
          if (movesAnything(result))
            note(yes ? UNCHECKED : `Nothing has changed. Add --yes to move them to ${formatRoute(request.to)}.`)
          else if (!result.stays) note(`Nothing to move is on ${formatRoute(from)}.`)
        })
      },
    )
}
