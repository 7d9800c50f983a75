import { randomUUID } from 'node:crypto'
import type { Value } from '../../policy/api.ts'
import { COMMAND_FORMS, parseCommand, rootOnly } from '../../policy/command.ts'
import { failureOf, PolicyError } from '../../policy/errors.ts'
import { summarize } from '../../policy/explain.ts'
import type { HostAgent } from '../host/contract.ts'
import type { Methods } from './methods.ts'

const USAGE = ["/policy shows this session's route and why. To set the model of its subagents:", ...COMMAND_FORMS].join(
  '\n',
)

/** `/policy`. DSH takes only text from a command, so the page asks for `latest` to word the outcome in its own language. */
export function policyCommand(methods: () => Methods) {
  let last: { sessionId: string; outcome: Value<'lastCommand'> } | undefined

  async function carryOut(agent: HostAgent, input: string): Promise<Value<'lastCommand'>> {
    const asked = parseCommand(input, await methods().catalog({}))
    if (typeof asked === 'string') return { did: asked }
    if (agent.parentId !== undefined) throw rootOnly()
    const scope = { kind: 'session', sessionId: agent.key.id } as const
    const { revision } = await methods().view({ scope })
    await methods().save({ requestId: randomUUID(), scope, expectedRevision: revision, set: asked })
    return { did: 'save' }
  }

  async function run(agent: HostAgent, input: string): Promise<string> {
    const sessionId = agent.key.id
    const outcome = await carryOut(agent, input).catch((error: unknown) => ({
      did: 'nothing' as const,
      error: failureOf(error),
    }))
    last = { sessionId, outcome }
    if (outcome.error) throw new PolicyError(outcome.error)
    if (outcome.did === 'help') return USAGE
    const lines = summarize(await methods().explain({ sessionId }))
    // Some chats show only the first line, which after a change should be its result.
    return (outcome.did === 'save' ? [`Saved. ${lines.pop()}`, ...lines] : lines).join('\n')
  }

  const latest = (sessionId: string): Value<'lastCommand'> =>
    last?.sessionId === sessionId ? last.outcome : { did: 'show' }
  return { run, latest }
}
