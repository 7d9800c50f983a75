import type { Catalog, Named } from './catalog.ts'
import { invalid, type PolicyError, unlessFails } from './errors.ts'
import type { Values } from './fields.ts'
import { nearest } from './input.ts'
import { formatRoute, parseRoute, parseSwitch, wordsOf } from './notation.ts'
import type { Changes } from './policy.ts'
import { type Preference, preferences, type Route } from './route.ts'

// `/policy`. It takes IDs, and the names that the page shows in either language.

const keywords = {
  help: /^(?:help|\?|帮助)$/,
  subagents: /^(?:sub|subagents?|子代理(?:模型)?):?$/,
  followParent: /^(?:follow|followparent|跟随(?:父代理)?)$/,
  reset: /^(?:reset|重置)$/,
}

const preferenceNames: Record<string, Preference> = { 效率: 'efficiency', 均衡: 'balance', 智能: 'intelligence' }

export const COMMAND_FORMS = [
  '/policy provider/model [effort]',
  '/policy auto [efficiency|balance|intelligence]',
  '/policy inherit',
  '/policy follow on|off',
  '/policy reset [sub|follow]',
]

const unknownWords = (typed: string) =>
  invalid(`"${typed}" is not understood. Try ${COMMAND_FORMS.join(', or ')}.`, { kind: 'unknown-words', typed })

/** Every route of the catalog that the words name: `[provider/]model [effort]`, each by its ID or its name. */
function routesNamed(typed: string, catalog: Catalog): Route[] {
  const spellings = ({ id, name }: Named) => [id, name].map((text) => wordsOf(text).join(' ').toLowerCase())
  return catalog.flatMap((provider) =>
    provider.models.flatMap((model) => {
      const names = spellings(model).flatMap((name) => [
        name,
        ...spellings(provider).map((owner) => `${owner}/${name}`),
      ])
      const name = names.toSorted((a, b) => b.length - a.length).find((known) => `${typed} `.startsWith(`${known} `))
      if (name === undefined) return []
      const rest = typed.slice(name.length + 1)
      const route = { provider: provider.id, model: model.id }
      if (rest === '' || rest === 'default') return route
      const effort = model.efforts.find((known) => spellings(known).includes(rest))
      return effort ? { ...route, reasoningEffort: effort.id } : []
    }),
  )
}

function parseModel(words: string[], catalog: Catalog): Route {
  const typed = words.join(' ')
  const matches = routesNamed(typed.toLowerCase(), catalog)
  const [only, another] = matches
  if (only && !another) return only
  if (another) {
    const message = `${matches.map(({ provider }) => provider).join(' and ')} each have ${typed}. Write ${formatRoute(another)}.`
    throw invalid(message, { kind: 'ambiguous-model', typed, matches })
  }
  // A whole route goes on to the save, which says what DSH lacks.
  if (typed.includes('/') && words.length <= 2) return parseRoute(typed)
  const all = catalog.flatMap(({ id: provider, models }) => models.map(({ id: model }) => ({ provider, model })))
  const similar = nearest(words[0] ?? '', all, ({ model }) => model).slice(0, 3)
  const message = `There is no model "${typed}". Try ${similar.map(formatRoute).join(', ')}, or /policy help.`
  throw invalid(message, { kind: 'unknown-model', typed, similar })
}

function parseSubagentModel(words: string[], catalog: Catalog): Values['subagents'] {
  const typed = words.join(' ').toLowerCase()
  if (['inherit', 'same as parent', '继承', '与父代理相同'].includes(typed)) return 'inherit'
  const auto = /^(?:auto|自动)(?:[ :]+(.*))?$/.exec(typed)
  if (!auto) return parseModel(words, catalog)
  const name = auto[1] ?? 'balance'
  const preference = preferences.find((known) => known === name) ?? preferenceNames[name]
  if (preference) return { auto: preference }
  throw unknownWords(typed)
}

/** What was asked: the usage, the session's state, or a change to its policy. */
export function parseCommand(input: string, catalog: Catalog): 'help' | 'show' | Changes {
  const words = wordsOf(
    input
      .replaceAll('·', ' ')
      .replace(/follow (?:the )?parent/i, 'follow')
      .replace(/subagent model/i, 'sub'),
  )
  const [first = '', ...rest] = words
  const is = (keyword: keyof typeof keywords, word = first) => keywords[keyword].test(word.toLowerCase())
  if (is('help')) return 'help'
  if (is('reset')) {
    const named = (['subagents', 'followParent'] as const).filter(
      (field) => rest.length === 0 || is(field, rest.join(' ')),
    )
    if (named.length === 0) throw unknownWords(words.join(' '))
    return Object.fromEntries(named.map((field) => [field, null]))
  }
  const value = is('subagents') || is('followParent') ? rest : words
  if (value.length === 0 && !is('followParent')) return 'show'
  if (!is('followParent')) return { subagents: parseSubagentModel(value, catalog) }
  const followParent = unlessFails(['INVALID_REQUEST'], () => parseSwitch(value.join(' ')))
  if (followParent === undefined) throw unknownWords(words.join(' '))
  return { followParent }
}

export const rootOnly = (): PolicyError => invalid('Set the policy in the root session.', { kind: 'root-only' })
