import type { Catalog } from '../../policy/catalog.ts'
import { findById } from '../../policy/input.ts'
import type { LiveAgent } from './agent.ts'
import { DEEPSEEK_ACCOUNT, DEEPSEEK_API } from './rewrite.ts'

/** Its search logs an event for each query. No other does. */
export const LOGGED_SEARCH = 'deepseek-official'

/** The ID of the web provider that a tool will use. No release has a public way to ask, so each one's members are read. */
export function webProviderOf(agent: LiveAgent, tool: string): string | undefined {
  const kind = tool === 'web_search' ? 'search' : tool === 'web_fetch' ? 'fetch' : undefined
  if (!kind) return undefined
  const web = agent.service('web')
  const fallback = kind === 'search' ? LOGGED_SEARCH : undefined
  try {
    const selected =
      kind === 'search' ? web?.selectSearchProvider?.(agent.history.lastRequest?.route.provider).id : undefined
    const configured =
      web?.config?.[`${kind}Provider`]?.get?.() ?? web?.[`${kind}ProviderEnv`] ?? web?.[`${kind}ProviderId`]
    const [only, another] = [...(web?.[`${kind}Providers`]?.values() ?? [])].filter((provider) => provider.available())
    return selected ?? configured ?? (another ? undefined : only?.id) ?? fallback
  } catch {
    // DSH throws when it has no usable provider, and then the tool fails alike.
    return fallback
  }
}

/** The provider that a limit must list for a web tool. DeepSeek's services use the account if the chat does, or no key is set. */
export function providerBehind(agent: LiveAgent, tool: string, catalog: Catalog = []): string | undefined {
  const id = webProviderOf(agent, tool)
  if (!id?.startsWith('deepseek-')) return tool === 'web_search' ? id : undefined
  const works = (provider: string) => Boolean(findById(catalog, provider)?.models.length)
  const onAccount =
    agent.history.lastRequest?.route.provider === DEEPSEEK_ACCOUNT || (works(DEEPSEEK_ACCOUNT) && !works(DEEPSEEK_API))
  return onAccount ? DEEPSEEK_ACCOUNT : DEEPSEEK_API
}
