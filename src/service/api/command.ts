import { randomUUID } from 'node:crypto'
import { type Catalog, findModel } from '../../policy/catalog.ts'
import { policyError } from '../../policy/errors.ts'
import { summarize } from '../../policy/explain.ts'
import { parseSubagents, parseSwitch, wordsOf } from '../../policy/notation.ts'
import type { Changes } from '../../policy/policy.ts'
import type { HostAgent } from '../host/contract.ts'
import type { Methods } from './methods.ts'

const USAGE = `/policy shows this session's route and why. To set the model of its subagents:
/policy provider/model [effort]
/policy auto [efficiency|balance|intelligence]
/policy inherit
/policy follow on|off
/policy reset`

/** With the catalog at hand, a model that only one provider has needs no provider. */
function withProvider([model = '', ...rest]: string[], catalog: Catalog): string {
  const providers = catalog.filter(({ id }) => findModel(catalog, { provider: id, model })).map(({ id }) => id)
  if (providers.length === 0 && !model.includes('/')) {
    const known = catalog.flatMap(({ id, models }) => models.map((listed) => `${id}/${listed.id}`))
    const examples = [...known.filter((name) => name.toLowerCase().includes(model.toLowerCase())), ...known]
    throw policyError(
      'INVALID_REQUEST',
      `There is no model "${model}". Try ${[...new Set(examples)].slice(0, 5).join(', ')}, or /policy help.`,
    )
  }
  if (providers.length > 1) {
    throw policyError('INVALID_REQUEST', `${providers.join(' and ')} each have ${model}. Write provider/${model}.`)
  }
  return [providers.length > 0 ? `${providers[0]}/${model}` : model, ...rest].join(' ')
}

function parseChanges([first = '', ...rest]: string[], catalog: Catalog): Changes {
  const keyword = first.toLowerCase()
  if (keyword === 'reset') return { subagents: null, followParent: null }
  if (keyword === 'follow' || keyword === 'followparent') return { followParent: parseSwitch(rest.join(' ')) }
  const words = keyword === 'subagents' || keyword === 'sub' ? rest : [first, ...rest]
  const isKeyword = /^(?:auto|inherit)$/i.test(words[0] ?? '')
  return { subagents: parseSubagents(isKeyword ? words.join(' ') : withProvider(words, catalog)) }
}

/** `/policy`: shows the session's route and why, after setting its subagent policy if one is given. */
export async function runCommand(methods: Methods, agent: HostAgent, input: string): Promise<string> {
  const sessionId = agent.key.id
  const words = wordsOf(input)
  if (words[0]?.toLowerCase() === 'help') return USAGE
  if (words.length > 0) {
    if (agent.parentId !== undefined) throw policyError('INVALID_REQUEST', 'Set the policy in the root session.')
    const scope = { kind: 'session', sessionId } as const
    const set = parseChanges(words, await methods.catalog({}))
    const { revision } = await methods.view({ scope })
    await methods.save({ requestId: randomUUID(), scope, expectedRevision: revision, set })
  }
  const lines = summarize(await methods.explain({ sessionId }))
  // The chat shows the first line, which after a change should be its result.
  return (words.length > 0 ? ['Saved. ' + lines.pop(), ...lines] : lines).join('\n')
}
