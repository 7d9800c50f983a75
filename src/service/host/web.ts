import type { LiveAgent } from './agent.ts'

/** Its search logs an event for each query. No other does. */
export const LOGGED_SEARCH = 'deepseek-official'

/** The ID of the web provider that a tool will use. No release has a public way to ask, so each one's members are read. */
export function webProviderOf(agent: LiveAgent, tool: string): string | undefined {
  const web = agent.service('web')
  if (tool === 'web_fetch') return web?.config?.fetchProvider?.get?.() ?? web?.fetchProviderId
  if (tool !== 'web_search') return undefined
  try {
    const selected = web?.selectSearchProvider?.(agent.history.lastRequest?.route.provider).id
    const usable = () => [...(web?.searchProviders?.values() ?? [])].filter((provider) => provider.available())
    const configured = web?.config?.searchProvider?.get?.() ?? web?.searchProviderEnv ?? web?.searchProviderId
    return selected ?? configured ?? (usable().length === 1 ? usable()[0]?.id : undefined) ?? LOGGED_SEARCH
  } catch {
    // DSH throws when it has no usable provider, and then the tool fails alike.
    return LOGGED_SEARCH
  }
}

/** The provider that a limit must list for a web tool. DeepSeek's services use the account that the chat is on. */
export function providerBehind(agent: LiveAgent, tool: string): string | undefined {
  const id = webProviderOf(agent, tool)
  if (!id?.startsWith('deepseek-')) return tool === 'web_search' ? id : undefined
  return agent.history.lastRequest?.route.provider === 'deepseek-account' ? 'deepseek-account' : 'deepseek-official'
}
